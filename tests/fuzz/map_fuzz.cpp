#include "tests/fuzz/map_promises.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const std::string bytes(data, data + size);
    snake::fuzz::checkMapPromises(bytes);
    if (const auto tiles = snake::readFragment(bytes); tiles && tiles->size().area() == 0) {
        std::abort();
    }
    return 0;
}
