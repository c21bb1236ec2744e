# hanoi_static is the program as one file that needs no libraries. scripts/package ships it.
#
# It links the objects of the ordinary build again, so it costs seconds. It names their archives by
# path, because the targets would bring their shared libraries with them.
add_executable(hanoi_static EXCLUDE_FROM_ALL src/cli/main.cpp src/cli/static_fmt.cpp
  src/cli/static_charsets.cpp)
target_include_directories(hanoi_static PRIVATE src)
target_include_directories(hanoi_static SYSTEM PRIVATE
  $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
add_dependencies(hanoi_static hanoi_commands)
target_link_libraries(hanoi_static PRIVATE
  $<TARGET_FILE:hanoi_commands> $<TARGET_FILE:hanoi_frame> $<TARGET_FILE:hanoi_tools>
  $<TARGET_FILE:hanoi>
  boost_program_options cmark-gfm-extensions cmark-gfm xml2 csv crypto Threads::Threads)
# glibc has the linker warn of any function that would load a library at run time, as the look-up of
# a user or a host does. The map tells scripts/package whose licences apply.
target_link_options(hanoi_static PRIVATE
  -static LINKER:--fatal-warnings LINKER:-Map=${PROJECT_BINARY_DIR}/hanoi-static.map)
# libxml2 can fetch URLs, unpack files, and decode through ICU, which is 35 MB. We hand it pages in
# memory and open no converter, so naming these functions only keeps their code out of the program.
set(unreached
  xmlNanoFTPClose xmlNanoFTPOpen xmlNanoFTPRead xmlNanoHTTPClose xmlNanoHTTPEncoding
  xmlNanoHTTPMethod xmlNanoHTTPMimeType xmlNanoHTTPOpen xmlNanoHTTPRead xmlNanoHTTPRedir
  xmlNanoHTTPReturnCode __libxml2_xzclose __libxml2_xzcompressed __libxml2_xzdopen __libxml2_xzopen
  __libxml2_xzread crc32 deflate deflateEnd deflateInit2_ gzclose gzdirect gzdopen gzopen64 gzread
  gzwrite)
find_package(ICU QUIET COMPONENTS uc)
string(REGEX MATCH "^[0-9]+" icu_major "${ICU_VERSION}")
foreach(name UCNV_FROM_U_CALLBACK_STOP UCNV_TO_U_CALLBACK_STOP ucnv_close ucnv_convertEx
    ucnv_setFromUCallBack ucnv_setToUCallBack)
  list(APPEND unreached ${name}_${icu_major})
endforeach()
list(TRANSFORM unreached REPLACE ".+" "LINKER:--defsym=\\0=abort")
list(APPEND unreached LINKER:--defsym=ucnv_open_${icu_major}=hanoi_no_converter)
# It refers to these weakly, so a static link would leave them null.
set(weak cond_destroy cond_init cond_signal cond_wait equal getspecific key_create key_delete
  mutex_destroy mutex_init mutex_lock mutex_unlock once self setspecific)
list(TRANSFORM weak PREPEND LINKER:--undefined=pthread_)
target_link_options(hanoi_static PRIVATE ${unreached} ${weak})
set_target_properties(hanoi_static PROPERTIES OUTPUT_NAME hanoi-static)
