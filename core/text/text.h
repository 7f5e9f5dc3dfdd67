#pragma once

#include "core/text/language.h"

#include <concepts>
#include <expected>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace snake {

class Text;

/// One entry of the catalogue in core/text/messages. `%1` to `%9` stand for arguments.
///
/// A message that lacks a translation, or whose two forms take different arguments, does not
/// compile.
class Message {
public:
    consteval Message(std::string_view english, std::string_view chinese)
        : m_english(english)
        , m_chinese(chinese)
    {
        if (english.empty() || chinese.empty() || argumentsOf(english) != argumentsOf(chinese)) {
            translationIsMissingOrTakesOtherArguments();
        }
    }

    [[nodiscard]] constexpr std::string_view in(Language language) const
    {
        return language == Language::Chinese ? m_chinese : m_english;
    }

    /// Fills in the arguments: other texts or messages, whole numbers, or strings shown as they
    /// are.
    template <typename... Arguments>
    [[nodiscard]] Text operator()(const Arguments&... arguments) const;

    friend constexpr bool operator==(const Message&, const Message&) = default;

private:
    static void translationIsMissingOrTakesOtherArguments();

    static consteval unsigned argumentsOf(std::string_view pattern)
    {
        unsigned used = 0;
        for (std::size_t i = 1; i < pattern.size(); ++i) {
            if (pattern[i - 1] == '%' && pattern[i] >= '1' && pattern[i] <= '9') {
                used |= 1U << static_cast<unsigned>(pattern[i] - '0');
            }
        }
        return used;
    }

    std::string_view m_english;
    std::string_view m_chinese;
};

/// Something to tell the player, in every language at once. The core therefore needs no current
/// language, and a change of language reaches all that is on the screen.
class Text {
public:
    Text();
    Text(const Message& message); // NOLINT(*-explicit-*): a message is a text with no arguments
    Text(const Message& message, std::initializer_list<Text> arguments);

    /// The same in every language, and never searched for `%1`: a name, a path, a number.
    explicit Text(std::string_view verbatim);

    template <std::integral Number>
    explicit Text(Number number) : Text(std::to_string(number))
    {
    }

    /// For data that brings its own translation, such as a map's name.
    Text(std::string english, std::string chinese);

    // Out of line, which keeps the many files that pass texts around quick to compile.
    Text(const Text& other);
    Text(Text&& other) noexcept;
    Text& operator=(const Text& other);
    Text& operator=(Text&& other) noexcept;
    ~Text();

    [[nodiscard]] bool empty() const { return m_english.empty(); }

    /// UTF-8.
    [[nodiscard]] const std::string& in(Language language) const
    {
        return language == Language::Chinese ? m_chinese : m_english;
    }

    friend bool operator==(const Text&, const Text&) = default;

private:
    std::string m_english;
    std::string m_chinese;
};

template <typename... Arguments>
Text Message::operator()(const Arguments&... arguments) const
{
    return Text(*this, {Text(arguments)...});
}

/// A value, or the reason in plain words why there is none.
template <typename T = void>
using Result = std::expected<T, Text>;

[[nodiscard]] inline std::unexpected<Text> failure(Text reason)
{
    return std::unexpected(std::move(reason));
}

} // namespace snake
