// For a charset that it lacks, libxml2 asks iconv, which would load a module, and then ICU, which
// is 35 MB. In the statically linked program both decline, and such a page is read as Latin-1.
#include <iconv.h>

extern "C" iconv_t iconv_open(const char* /*to*/, const char* /*from*/) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): this is how iconv_open() fails.
  return reinterpret_cast<iconv_t>(-1);
}

/// The linker puts this in the place of ucnv_open(), for which a status above 0 is a failure.
extern "C" void* hanoi_no_converter(const char* /*name*/, int* status) {
  *status = 1;
  return nullptr;
}
