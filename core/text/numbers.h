#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>

namespace snake {

/// Nothing unless all of `text` is one whole number that fits.
template <std::integral Number>
[[nodiscard]] std::optional<Number> parseNumber(std::string_view text, int base = 10)
{
    Number value{};
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value, base);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

/// `number`, which is not negative, with zeros in front up to `width` digits.
[[nodiscard]] inline std::string zeroPadded(std::integral auto number, std::size_t width)
{
    const std::string digits = std::to_string(number);
    return std::string(digits.size() < width ? width - digits.size() : 0, '0') + digits;
}

} // namespace snake
