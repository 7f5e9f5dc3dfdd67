#include "core/storage/lenient_json.h"

#include "core/text/unicode.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace snake {
namespace {

using Json = nlohmann::json;

/// Copying and writing a value recurse, so a deeper one could overflow the stack.
constexpr int kMaxDepth = 32;

/// Bounds the work on a file that is full of errors.
constexpr int kMaxRestarts = 200;

std::size_t offsetOf(std::istream& stream)
{
    return static_cast<std::size_t>(stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
}

/// Runs the parser over `stream`, which holds `text`, until its first error, and returns whether
/// there was none. Each whole member goes into `object`, and moves `done` past it.
bool readMembers(std::istream& stream, std::string_view text, Json& object, std::size_t& done)
{
    using Event = Json::parse_event_t;
    std::optional<std::string> key;
    bool isTooDeep = false;
    const auto take = [&](int depth, Event event, Json& value) {
        if (depth == 0 && event == Event::object_start) {
            done = offsetOf(stream);
        }
        isTooDeep = isTooDeep || depth > kMaxDepth;
        if (isTooDeep || depth != 1 || event == Event::object_start
            || event == Event::array_start) {
            return !isTooDeep;
        }
        if (event == Event::key) {
            key = value.get<std::string>();
            return true;
        }
        // The parser has looked one character past a number. With nothing after it, or more on its
        // line, a value may be cut short or mistyped.
        const std::size_t end = offsetOf(stream) - (value.is_number() ? 1 : 0);
        const std::size_t next = text.find_first_not_of(" \t", end);
        if (key && next < text.size() && std::string_view(",}/\n").contains(text[next])) {
            object[*key] = value;
            done = end;
        }
        return true;
    };
    return Json::parse(stream, take, /*allow_exceptions=*/false, /*ignore_comments=*/true)
               .is_object()
           && !isTooDeep;
}

/// The first comma or line end from `offset` on that is in no comment and no inner object.
std::size_t nextSeparator(std::string_view text, std::size_t offset)
{
    for (int depth = 0; offset < text.size(); ++offset) {
        if (text.substr(offset, 2) == "//") {
            offset = std::min(text.find('\n', offset), text.size()) - 1;
        } else if (text.substr(offset, 2) == "/*") {
            offset = std::min(text.find("*/", offset + 2), text.size()) + 1;
        } else if (text[offset] == '{' || text[offset] == '}') {
            depth = std::max(0, depth + (text[offset] == '{' ? 1 : -1));
        } else if (depth == 0 && (text[offset] == ',' || text[offset] == '\n')) {
            break;
        }
    }
    return offset;
}

std::string compact(const Json& json)
{
    return json.dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

} // namespace

std::optional<int> readObjectLeniently(std::string_view text, Json& object)
{
    object = Json::object();
    std::stringstream stream{std::string(text)};
    std::size_t done = 0;
    // The parser takes a zero byte for the end, and would miss what follows.
    if (readMembers(stream, text, object, done) && !text.contains('\0')) {
        return std::nullopt;
    }
    const int errorLine = lineNumberAt(text, std::max<std::size_t>(offsetOf(stream), 1) - 1);

    // One slip must not cost the settings below it, so the parser starts again at the next member.
    for (int restart = 0; restart < kMaxRestarts; ++restart) {
        const std::size_t separator = nextSeparator(text, done);
        if (separator >= text.size()) {
            break;
        }
        stream.clear();
        stream.seekp(static_cast<std::streamoff>(separator)).put('{');
        stream.seekg(static_cast<std::streamoff>(separator));
        readMembers(stream, text, object, done);
    }
    return errorLine;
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
