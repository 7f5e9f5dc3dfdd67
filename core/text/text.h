#pragma once

#include "core/text/language.h"

#include <array>
#include <concepts>
#include <expected>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace snake {

class Text;

/// English words that resources/translations may translate. `%1` to `%9` stand for arguments.
/// Make one with message() or plural(), which is what `./run translations` looks for.
class Message {
public:
    /// English where there is no translation. `count` chooses the form of a plural.
    [[nodiscard]] std::string_view in(Language language, std::uint64_t count = 1) const;

    /// For a plural whose first number is not the one that it counts.
    [[nodiscard]] constexpr Message countedBy(std::size_t argument) const
    {
        Message counted = *this;
        counted.m_countedArgument = argument;
        return counted;
    }

    /// Fills in the arguments: other texts or messages, whole numbers, or strings shown as they
    /// are.
    template <typename... Arguments>
    [[nodiscard]] Text operator()(const Arguments&... arguments) const;

    friend constexpr bool operator==(const Message&, const Message&) = default;

private:
    friend class Text;
    friend consteval Message message(std::string_view context, std::string_view english);
    friend consteval Message plural(std::string_view one, std::string_view many);

    consteval Message(std::string_view context, std::string_view english, std::string_view many)
        : m_context(context)
        , m_english(english)
        , m_englishPlural(many)
    {
    }

    std::string_view m_context;
    std::string_view m_english;
    std::string_view m_englishPlural;
    std::size_t m_countedArgument = 0; ///< From 1; 0 for the first that is a number.
};

/// `context` tells translators which sense is meant, where the same English has several.
[[nodiscard]] consteval Message message(std::string_view context, std::string_view english)
{
    return {context, english, {}};
}

[[nodiscard]] consteval Message message(std::string_view english)
{
    return message({}, english);
}

/// The first argument that is a number chooses the form.
[[nodiscard]] consteval Message plural(std::string_view one, std::string_view many)
{
    return {{}, one, many};
}

/// Something to tell the player, put into words only when a language is asked for. The core
/// therefore needs no current language, and a change of language reaches all that is on the screen.
/// Copies share one immutable value, and any thread may read it.
class Text {
public:
    using Renderer = std::function<std::string(Language)>;

    Text();
    Text(const Message& message); // NOLINT(*-explicit-*): a message is a text with no arguments
    Text(const Message& message, std::initializer_list<Text> arguments);

    /// The same in every language, and never searched for `%1`: a name, a path, a number.
    explicit Text(std::string_view verbatim);

    template <std::integral Number>
    explicit Text(Number number) : Text(std::to_string(number))
    {
        m_count = static_cast<std::uint64_t>(number);
    }

    /// For data that brings its own translations. `render` must own all that it reads.
    [[nodiscard]] static Text renderedBy(Renderer render);

    // Out of line, which keeps the many files that pass texts around quick to compile.
    Text(const Text& other);
    Text(Text&& other) noexcept;
    Text& operator=(const Text& other);
    Text& operator=(Text&& other) noexcept;
    ~Text();

    [[nodiscard]] bool empty() const { return in(Language::English).empty(); }

    /// UTF-8. It lasts as long as this text does.
    [[nodiscard]] const std::string& in(Language language) const;

    /// Whether the two read the same in every language.
    friend bool operator==(const Text& a, const Text& b);

private:
    struct Shared;

    std::shared_ptr<Shared> m_shared;
    std::optional<std::uint64_t> m_count; ///< Of a text that is a number.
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
