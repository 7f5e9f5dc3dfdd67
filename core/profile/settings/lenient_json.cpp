#include "core/profile/settings/lenient_json.h"

#include "core/text/unicode.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <ranges>
#include <sstream>
#include <vector>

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
        if (key && next < text.size() && std::string_view(",}/\r\n").contains(text[next])) {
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

constexpr std::string_view kBlanks = " \t\r\n";

/// Past any spaces and comments.
std::size_t nextToken(std::string_view text, std::size_t offset)
{
    for (offset = text.find_first_not_of(kBlanks, offset); text[offset] == '/';
         offset = text.find_first_not_of(kBlanks, offset)) {
        offset = text[offset + 1] == '/' ? text.find_first_of("\r\n", offset)
                                         : text.find("*/", offset + 2) + 2;
    }
    return offset;
}

/// Past the string, number, word, list or object at `offset`.
std::size_t endOfValue(std::string_view text, std::size_t offset)
{
    if (text[offset] == '"') {
        for (++offset; text[offset] != '"'; ++offset) {
            offset += text[offset] == '\\' ? 1U : 0U;
        }
        return offset + 1;
    }
    if (text[offset] != '[' && text[offset] != '{') {
        return text.find_first_of(",]}/ \t\r\n", offset);
    }
    for (offset = nextToken(text, offset + 1); text[offset] != ']' && text[offset] != '}';) {
        const bool isMark = text[offset] == ',' || text[offset] == ':';
        offset = nextToken(text, isMark ? offset + 1 : endOfValue(text, offset));
    }
    return offset + 1;
}

/// Where the parts of one member are in the text.
struct Member {
    std::string key;
    std::size_t start = 0;
    std::size_t value = 0;
    std::size_t end = 0;
    std::size_t next = 0; ///< The comma or the brace that follows.
};

struct Layout {
    std::size_t open = 0;
    std::size_t close = 0;
    std::vector<Member> members;
};

Layout layoutOf(std::string_view text)
{
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    Layout layout;
    layout.open = nextToken(text, text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
    std::size_t offset = nextToken(text, layout.open + 1);
    while (text[offset] != '}') {
        const std::size_t keyEnd = endOfValue(text, offset);
        const std::size_t value = nextToken(text, nextToken(text, keyEnd) + 1);
        const std::size_t end = endOfValue(text, value);
        const std::size_t next = nextToken(text, end);
        layout.members.push_back(
            {Json::parse(text.substr(offset, keyEnd - offset)).get<std::string>(), offset, value,
             end, next});
        offset = text[next] == ',' ? nextToken(text, next + 1) : next;
    }
    layout.close = offset;
    return layout;
}

/// Of a key that was typed twice, the last counts.
const Member* memberWith(const Layout& layout, const std::string& key)
{
    const auto found = std::ranges::find(layout.members | std::views::reverse, key, &Member::key);
    return found == layout.members.rend() ? nullptr : &*found;
}

/// What goes before a new member: a line of its own, unless all are on one.
std::string gapIn(std::string_view text, const Layout& layout)
{
    const std::string lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    if (layout.members.empty()) {
        return lineEnd + "  ";
    }
    if (text.find_first_of("\r\n", layout.open) > layout.close) {
        return " ";
    }
    const std::size_t line = text.rfind('\n', layout.members.back().start) + 1;
    return lineEnd + std::string(text.substr(line, text.find_first_not_of(" \t", line) - line));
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

void setMember(std::string& text, const std::string& key, const Json& value)
{
    const Layout layout = layoutOf(text);
    if (const Member* member = memberWith(layout, key)) {
        text.replace(member->value, member->end - member->value, compact(value));
        return;
    }
    const std::size_t place = text.find_last_not_of(kBlanks, layout.close - 1) + 1;
    const bool isBare = layout.members.empty() && place == layout.close;
    text.insert(place,
                gapIn(text, layout) + compact(key) + ": " + compact(value) + (isBare ? "\n" : ""));
    if (!layout.members.empty()) {
        text.insert(layout.members.back().end, ",");
    }
}

void eraseMember(std::string& text, const std::string& key)
{
    for (Layout layout = layoutOf(text); const Member* member = memberWith(layout, key);
         layout = layoutOf(text)) {
        const bool isLast = member == &layout.members.back();
        if (!isLast) {
            text.erase(member->next, 1);
        }
        std::size_t start = member->start;
        std::size_t end = text.find_first_not_of(" \t", member->end);
        const std::size_t before = text.find_last_not_of(" \t", start - 1);
        if (text[before] == '\n' && (text[end] == '\n' || text.substr(end, 2) == "\r\n")) {
            start = before + 1; // It had the line to itself.
            end = text.find('\n', end) + 1;
        }
        text.erase(start, end - start);
        if (isLast && layout.members.size() > 1) {
            text.erase(std::prev(member)->next, 1);
        }
    }
}

} // namespace snake
