# The language, the warnings and the sanitizers, for every target.

set(CMAKE_CXX_STANDARD 23) # for std::expected
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MSVC)
    add_compile_options(/utf-8 /permissive- /W4 /we4062 /Zc:__cplusplus)
else()
    # Leaving a member out of a designated initialiser is how this code asks for its default.
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers)
    # A new enumerator must be handled by every switch that has no default.
    add_compile_options(-Werror=switch)
endif()

# GCC 12 reports overlaps and unset values inside std::string and std::optional that cannot happen
# (its bugs 105329 and 80635).
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

# Later versions suspect any reference from a call that was given a temporary.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    add_compile_options(-Wno-dangling-reference)
endif()

# Clang blames every caller of std::stable_sort for a deprecated call inside libstdc++ 12.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    include(CheckCXXSourceCompiles)
    check_cxx_source_compiles("#include <version>\nstatic_assert(_GLIBCXX_RELEASE == 12);\nint main() {}"
                              SNAKE_HAS_LIBSTDCXX_12)
    if(SNAKE_HAS_LIBSTDCXX_12)
        add_compile_options(-Wno-deprecated-declarations)
    endif()
endif()

# Before version 20, libc++ has std::jthread only when asked.
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    include(CheckCXXSourceCompiles)
    check_cxx_source_compiles("#include <version>\nstatic_assert(_LIBCPP_VERSION < 200000);\nint main() {}"
                              SNAKE_HAS_LIBCXX_BEFORE_20)
    if(SNAKE_HAS_LIBCXX_BEFORE_20)
        add_compile_options(-fexperimental-library)
        add_link_options(-fexperimental-library)
    endif()
endif()

# In a unity build GCC takes each source for a header, where an unnamed namespace would be a fault.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
    add_compile_options(-Wno-subobject-linkage)
    # Collecting its garbage less often saves it a tenth of its time on files this large.
    add_compile_options(--param=ggc-min-heapsize=786432)
endif()

if(WIN32)
    add_compile_definitions(UNICODE _UNICODE NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

if(SNAKE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, and needs nothing from it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

if(SNAKE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
