#include "core/text/text.h"

#include "core/text/catalogue.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <vector>

namespace snake {
namespace {

std::string filledIn(std::string_view pattern, std::span<const Text> arguments, Language language)
{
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

std::string_view Message::in(Language language, std::uint64_t count) const
{
    const bool isPlural = !m_englishPlural.empty();
    return catalogueOf(language)
        .find(m_context, m_english, isPlural ? std::optional(count) : std::nullopt)
        .value_or(isPlural && count != 1 ? m_englishPlural : m_english);
}

struct Text::Shared {
    Renderer render;
    std::mutex mutex;
    std::map<Language, std::string> rendered;
};

Text Text::renderedBy(Renderer render)
{
    Text text;
    text.m_shared = std::make_shared<Shared>();
    text.m_shared->render = std::move(render);
    return text;
}

Text::Text(const Message& message) : Text(message, {}) {}

Text::Text(const Message& message, std::initializer_list<Text> arguments)
{
    std::optional<std::uint64_t> count;
    for (std::size_t number = 1; const Text& argument : arguments) {
        if (number++ >= message.m_countedArgument && !count) {
            count = argument.m_count;
        }
    }
    *this = renderedBy([message, count, texts = std::vector(arguments)](Language language) {
        return filledIn(message.in(language, count.value_or(0)), texts, language);
    });
}

Text::Text(std::string_view verbatim)
    : Text(renderedBy([text = std::string(verbatim)](Language) { return text; }))
{
}

const std::string& Text::in(Language language) const
{
    static const std::string kEmpty;
    if (!m_shared) {
        return kEmpty;
    }
    const std::scoped_lock lock(m_shared->mutex);
    auto found = m_shared->rendered.find(language);
    if (found == m_shared->rendered.end()) {
        found = m_shared->rendered.emplace(language, m_shared->render(language)).first;
    }
    return found->second;
}

bool operator==(const Text& a, const Text& b)
{
    return a.m_shared == b.m_shared || std::ranges::all_of(kLanguages, [&](Language language) {
               return a.in(language) == b.in(language);
           });
}

Text::Text() = default;
Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

} // namespace snake
