#pragma once

#include <algorithm>
#include <array>
#include <source_location>
#include <string_view>
#include <utility>

namespace snake {

/// Whether `Value` has a name. Compilers spell one that has none as a cast: `(Cause)3`.
template <auto Value>
consteval bool isEnumerator()
{
    const std::string_view signature = std::source_location::current().function_name();
    const auto isCast = [](char a, char b) { return a == ')' && b >= '0' && b <= '9'; };
    return std::adjacent_find(signature.begin(), signature.end(), isCast) == signature.end();
}

/// For an `enum class` that counts up from 0.
template <typename Enum, std::size_t Next = 0>
consteval std::size_t enumCount()
{
    if constexpr (isEnumerator<static_cast<Enum>(Next)>()) {
        return enumCount<Enum, Next + 1>();
    } else {
        return Next;
    }
}

/// Every value of an enumeration, in its order.
template <typename Enum>
inline constexpr auto kEnumerators = []<std::size_t... Index>(std::index_sequence<Index...>) {
    return std::array{static_cast<Enum>(Index)...};
}(std::make_index_sequence<enumCount<Enum>()>());

template <typename Enum, typename Value>
struct EnumRow {
    Enum key;
    Value value;
};

template <typename Enum, typename Value, std::size_t Count>
using EnumRows = EnumRow<Enum, Value>[Count]; // NOLINT(*-avoid-c-arrays): braces deduce its size

/// A constant for each value of an enumeration. It does not compile unless each value has one row,
/// so a new value leads its author to every table.
///
///     constexpr EnumTable<Axis, char> kLetters({{Axis::X, 'x'}, {Axis::Y, 'y'}});
template <typename Enum, typename Value>
class EnumTable {
public:
    template <std::size_t Count>
        requires(Count == enumCount<Enum>())
    explicit consteval EnumTable(const EnumRows<Enum, Value, Count>& rows)
        : m_values([&]<std::size_t... Index>(std::index_sequence<Index...>) {
            // A value with no row reads past the end, which is an error in a constant.
            return std::array<Value, Count>{
                std::ranges::find(rows, static_cast<Enum>(Index), &EnumRow<Enum, Value>::key)
                    ->value...};
        }(std::make_index_sequence<Count>()))
    {
    }

    [[nodiscard]] constexpr const Value& operator[](Enum key) const
    {
        return m_values[static_cast<std::size_t>(key)];
    }

    [[nodiscard]] constexpr const auto& values() const { return m_values; }

private:
    std::array<Value, enumCount<Enum>()> m_values;
};

} // namespace snake
