// Stands in for libFuzzer's main(): runs a target once on each file of a folder.

#include "core/platform/files.h"
#include "core/platform/system.h"

#include <cstdint>
#include <iostream>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv)
{
    using namespace snake;
    constexpr std::size_t kLargestInput = 65'536;
    const auto files = filesIn(pathFromUtf8(programArguments(argc, argv).at(0)));
    for (const auto& file : files) {
        std::cerr << utf8Of(file.filename()) << '\n';
        const std::string bytes = readFile(file, kLargestInput).value();
        LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    }
    return files.empty() ? 1 : 0;
}
