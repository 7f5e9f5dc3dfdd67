#include "core/storage/lenient_json.h"

#include "core/text/unicode.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace snake {
namespace {

using Json = nlohmann::json;

/// Copying and writing a value recurse, so a deeper one could overflow the stack.
constexpr int kMaxDepth = 32;

/// Bounds the work of rescuing a file that is full of broken members.
constexpr int kMaxTriesPerMember = 32;
constexpr std::size_t kMaxMemberLength = 4096;

std::optional<Json> parseObject(std::string_view text)
{
    bool isTooDeep = false;
    const auto keep = [&isTooDeep](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        isTooDeep = isTooDeep || depth > kMaxDepth;
        return !isTooDeep;
    };
    Json json = Json::parse(text, keep, /*allow_exceptions=*/false, /*ignore_comments=*/true);
    // The parser takes a zero byte for the end, and would miss what follows.
    return json.is_object() && !isTooDeep && !text.contains('\0')
               ? std::optional<Json>(std::in_place, std::move(json))
               : std::nullopt;
}

/// Moves into `object` the member at the start of `text`, which must end before a comma, a brace or
/// a line's end: without one, it may have been cut short. Returns its length, or 0.
std::size_t rescueMember(std::string_view text, Json& object)
{
    text = text.substr(0, kMaxMemberLength);
    const std::size_t keyEnd = text.find('"', 1);
    if (keyEnd == std::string_view::npos || !trimmed(text.substr(keyEnd + 1)).starts_with(':')) {
        return 0;
    }
    std::size_t end = keyEnd;
    for (int tries = 0; tries < kMaxTriesPerMember; ++tries) {
        end = text.find_first_of(",}\n", end + 1);
        if (end == std::string_view::npos) {
            break;
        }
        if (const auto member = parseObject("{" + std::string(text.substr(0, end)) + "\n}")) {
            object.update(*member);
            return end;
        }
    }
    return 0;
}

std::string compact(const Json& json)
{
    return json.dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

} // namespace

bool readObjectLeniently(std::string_view bytes, Json& object)
{
    const std::string text = decodeText(bytes).utf8;
    if (auto whole = parseObject(text)) {
        object = std::move(*whole);
        return true;
    }
    object = Json::object();
    for (std::size_t quote = text.find('"'); quote != std::string::npos;) {
        const std::size_t length = rescueMember(std::string_view(text).substr(quote), object);
        quote = text.find('"', quote + std::max<std::size_t>(length, 1));
    }
    return false;
}

std::string writeKeyPerLine(const Json& object)
{
    std::string text = "{";
    for (const auto& [key, value] : object.items()) {
        text += text.size() > 1 ? ",\n  " : "\n  ";
        text += compact(key) + ": " + compact(value);
    }
    return text + "\n}\n";
}

} // namespace snake
