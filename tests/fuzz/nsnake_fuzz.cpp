#include "tests/fuzz/map_promises.h"

/// Each input is tried as the grid of an nSnake level and as its header.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const std::string bytes(data, data + size);
    snake::fuzz::checkMapPromises("start\n" + bytes + "\nend\n");
    snake::fuzz::checkMapPromises(bytes + "\nstart\n####\n#@ #\n#  #\n####\nend\n");
    return 0;
}
