#include "core/text/text.h"

#include <span>

namespace snake {
namespace {

std::string filledIn(const Message& message, std::span<const Text> arguments, Language language)
{
    const std::string_view pattern = message.in(language);
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char next = i + 1 < pattern.size() ? pattern[i + 1] : ' ';
        const auto index = static_cast<std::size_t>(next - '1');
        if (pattern[i] == '%' && index < arguments.size()) {
            result += arguments[index].in(language);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace

Text::Text(const Message& message) : Text(message, {}) {}

Text::Text(const Message& message, std::initializer_list<Text> arguments)
    : m_english(filledIn(message, arguments, Language::English))
    , m_chinese(filledIn(message, arguments, Language::Chinese))
{
}

Text::Text(std::string_view verbatim) : m_english(verbatim), m_chinese(verbatim) {}

Text::Text(std::string english, std::string chinese)
    : m_english(std::move(english))
    , m_chinese(chinese.empty() ? m_english : std::move(chinese))
{
}

Text::Text() = default;
Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

} // namespace snake
