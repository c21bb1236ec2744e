target_sources(hanoi PRIVATE
  block_pool.cpp checkpoint.cpp checkpoint_parts.cpp forward.cpp halfway.cpp kernel.cpp
  kernel_portable.cpp page_replay.cpp plan.cpp ranks.cpp route_map.cpp space.cpp
  stepper.cpp sweep.cpp)

if(HANOI_X86_KERNELS AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_sources(hanoi PRIVATE kernel_x86.cpp)
  set_source_files_properties(kernel.cpp TARGET_DIRECTORY hanoi
    PROPERTIES COMPILE_DEFINITIONS HANOI_X86_KERNELS)
endif()
