#include "core/platform/standard_streams.h"

#include <array>
#include <cstdio>

#include <unistd.h>

namespace snake {

bool writeTo(Stream stream, std::string_view utf8)
{
    std::FILE* const file = stream == Stream::Output ? stdout : stderr;
    return std::fwrite(utf8.data(), 1, utf8.size(), file) == utf8.size() && std::fflush(file) == 0;
}

bool isTerminal(Stream stream)
{
    return isatty(stream == Stream::Output ? STDOUT_FILENO : STDERR_FILENO) != 0;
}

std::optional<std::string> readStandardInput(std::size_t maxBytes)
{
    std::string bytes;
    std::array<char, 4096> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stdin)) {
        bytes.append(block.data(), count);
        if (bytes.size() > maxBytes) {
            return std::nullopt;
        }
    }
    return bytes;
}

} // namespace snake
