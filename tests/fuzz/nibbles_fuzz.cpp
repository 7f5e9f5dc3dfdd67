#include "tests/fuzz/map_promises.h"

#include <array>

/// Each byte stands for one symbol of a GNOME Nibbles level, so that most inputs reach the warps.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static constexpr std::array kSymbols{".", ".", ".", ".", "+", "a", "a", "b", "┃", "━", "▲", "▶",
                                         "p", "Q", "R", "S", "T", "U", "V", "W", "X", "r", "\n"};
    std::string text;
    for (const std::uint8_t byte : std::span(data, size)) {
        text += kSymbols.at(byte % kSymbols.size());
    }
    snake::fuzz::checkMapPromises(text);
    return 0;
}
