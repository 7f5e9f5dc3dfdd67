#include "core/platform/standard_streams.h"

#include "core/text/unicode.h"

#include <array>

#include <windows.h>

namespace snake {
namespace {

HANDLE handleOf(Stream stream)
{
    return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

} // namespace

bool writeTo(Stream stream, std::string_view utf8)
{
    DWORD written = 0;
    if (isTerminal(stream)) {
        const std::u16string wide = toUtf16(utf8);
        return WriteConsoleW(handleOf(stream), wide.data(), static_cast<DWORD>(wide.size()),
                             &written, nullptr)
               != 0;
    }
    return WriteFile(handleOf(stream), utf8.data(), static_cast<DWORD>(utf8.size()), &written,
                     nullptr)
               != 0
           && written == utf8.size();
}

bool isTerminal(Stream stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

std::optional<std::string> readStandardInput(std::size_t maxBytes)
{
    std::string bytes;
    std::array<char, 4096> block{};
    DWORD count = 0;
    while (
        ReadFile(GetStdHandle(STD_INPUT_HANDLE), block.data(), DWORD{block.size()}, &count, nullptr)
            != 0
        && count > 0) {
        bytes.append(block.data(), count);
        if (bytes.size() > maxBytes) {
            return std::nullopt;
        }
    }
    return bytes;
}

} // namespace snake
