#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace snake {

/// A fingerprint that is the same on every platform. It shows damage; it does not stop a forger.
enum class Hash : std::uint64_t {};

/// 64-bit FNV-1a. Every number goes in as eight bytes, lowest first.
class Hasher {
public:
    template <typename T>
        requires std::integral<T> || std::is_enum_v<T>
    constexpr Hasher& add(T value)
    {
        auto bits = static_cast<std::uint64_t>(value);
        for (int byte = 0; byte < 8; ++byte, bits >>= 8U) {
            addByte(static_cast<std::uint8_t>(bits));
        }
        return *this;
    }

    constexpr Hasher& add(std::string_view text)
    {
        add(text.size());
        for (const char character : text) {
            addByte(static_cast<std::uint8_t>(character));
        }
        return *this;
    }

    [[nodiscard]] constexpr Hash result() const { return Hash{m_state}; }

private:
    constexpr void addByte(std::uint8_t byte) { m_state = (m_state ^ byte) * 0x100000001B3; }

    std::uint64_t m_state = 0xCBF29CE484222325;
};

} // namespace snake
