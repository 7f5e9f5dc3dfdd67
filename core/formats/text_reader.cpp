#include "core/formats/text_reader.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace snake {
namespace {

using namespace std::string_view_literals;

constexpr auto kCodeFence = "```"sv;
constexpr auto kWideColon = "："sv;

struct Blank {
    std::string_view typed;
    std::string_view plain;
};

/// Web pages keep a run of spaces with the first, and Chinese input methods type the second.
/// Pasting leaves the next two. The last is the end-of-file mark of old Windows programs.
constexpr std::array kUnusualBlanks{Blank{"\u00A0", " "}, Blank{"\u3000", " "}, Blank{"\u200B", ""},
                                    Blank{"\uFEFF", ""}, Blank{"\x1A", ""}};
constexpr auto kUsualBlanks = " \t\v\f"sv;

/// A map has at least this many rows. Fewer lines that start with `>` are taken for its starts.
constexpr int kFewestQuotedLines = 4;
constexpr int kDeepestQuote = 4;

/// The length of the blank that `isThere` holds for, or 0.
std::size_t lengthOfBlank(const auto& isThere)
{
    for (const Blank& blank : kUnusualBlanks) {
        if (isThere(blank.typed)) {
            return blank.typed.size();
        }
    }
    return std::ranges::any_of(kUsualBlanks, isThere) ? 1 : 0;
}

std::string_view withoutIndent(std::string_view line)
{
    while (const std::size_t length =
               lengthOfBlank([line](auto blank) { return line.starts_with(blank); })) {
        line.remove_prefix(length);
    }
    return line;
}

std::string_view withoutTail(std::string_view line)
{
    while (const std::size_t length =
               lengthOfBlank([line](auto blank) { return line.ends_with(blank); })) {
        line.remove_suffix(length);
    }
    return line;
}

/// The length of the `>` or `>>` with which a reply quotes `line`.
std::size_t quoteMarkOf(std::string_view line)
{
    const std::size_t length = std::min(line.find_first_not_of('>'), line.size());
    const std::string_view rest = line.substr(length);
    return rest.empty() || withoutIndent(rest).size() < rest.size() ? length : 0;
}

/// Blanks one level of quote marks, and returns whether there were any.
bool unquote(std::string& text)
{
    const auto isMapRow = [](std::string_view line) {
        return line.starts_with('#') || line.starts_with('.');
    };
    bool found = false;
    std::vector<std::string_view> run;
    std::string_view above;
    for (std::string_view rest = text; !rest.empty() || !run.empty();) {
        const std::string_view line = withoutIndent(takeLine(rest));
        if (quoteMarkOf(line) > 0) {
            run.push_back(line);
            continue;
        }
        const bool hasText = std::ranges::any_of(
            run, [](auto quoted) { return quoted.find_first_not_of("> ") != quoted.npos; });
        // Between other rows, `>` is a start on an open edge.
        if (std::ssize(run) >= kFewestQuotedLines && hasText && !isMapRow(above)
            && !isMapRow(line)) {
            for (const std::string_view quoted : run) {
                std::fill_n(text.begin() + (quoted.data() - text.data()), quoteMarkOf(quoted), ' ');
            }
            found = true;
        }
        run.clear();
        above = line;
    }
    return found;
}

/// A fence on a line of its own, perhaps with a word that names the language of the block.
bool isFenceLine(std::string_view body)
{
    const auto tag = body.substr(std::min(body.find_first_not_of("`~ "), body.size()));
    return (body.starts_with(kCodeFence) || body.starts_with("~~~"))
           && std::ranges::all_of(tag, [](char c) { return c >= 'a' && c <= 'z'; });
}

/// The `[02/01/2027, 13:05:11] maker: ` or `02/01/2027, 13:05 - maker: ` that a chat puts before
/// each message when several are copied.
std::string_view stampOf(std::string_view line)
{
    const auto isDigitAt = [line](std::size_t at) {
        return at < line.size() && line[at] >= '0' && line[at] <= '9';
    };
    const bool isBracketed = line.starts_with('[');
    if (!isDigitAt(isBracketed ? 1 : 0)) {
        return {};
    }
    const std::size_t colon = line.find(':');
    const std::size_t timeEnd = line.find(isBracketed ? "]" : " - ");
    if (colon >= timeEnd || !isDigitAt(colon - 1) || !isDigitAt(colon + 1)) {
        return {};
    }
    const std::size_t nameEnd = std::min(line.find(':', timeEnd), line.find(kWideColon, timeEnd));
    if (nameEnd == std::string_view::npos) {
        return {};
    }
    const auto said = line.substr(nameEnd + (line[nameEnd] == ':' ? 1 : kWideColon.size()));
    return line.substr(0, line.size() - withoutIndent(said).size());
}

void appendTidied(std::string& text, std::string_view line)
{
    const std::string_view indent = line.substr(0, line.size() - withoutIndent(line).size());
    line.remove_prefix(indent.size());
    const std::string_view stamp = stampOf(line);
    line.remove_prefix(stamp.size());
    std::string_view body = withoutTail(line);
    if (isFenceLine(body)) {
        return;
    }
    const std::string_view tail = line.substr(body.size());
    // Tabs keep the columns, and cannot be taken for floor.
    text.append(withPlainSpaces(indent)).append(toUtf32(stamp).size(), '\t');
    // Some chats put the fences on the first and the last line of the text itself.
    if (body.starts_with(kCodeFence)) {
        body.remove_prefix(kCodeFence.size());
        text.append(kCodeFence.size(), '\t');
    }
    if (body.contains(':') || body.contains(kWideColon)) {
        text.append(body).append(tail);
        return;
    }
    body.remove_suffix(body.ends_with(kCodeFence) ? kCodeFence.size() : 0);
    text.append(body).append(withPlainSpaces(tail));
}

} // namespace

DecodedText readText(std::string_view bytes)
{
    DecodedText decoded = decodeText(bytes);
    for (int depth = 0; depth < kDeepestQuote && unquote(decoded.utf8);) {
        ++depth;
    }
    const std::string text = std::exchange(decoded.utf8, {});
    decoded.utf8.reserve(text.size());
    for (std::string_view rest = text; !rest.empty();) {
        appendTidied(decoded.utf8, takeLine(rest));
        decoded.utf8 += !rest.empty() || text.ends_with('\n') ? "\n" : "";
    }
    return decoded;
}

std::string withPlainSpaces(std::string_view utf8)
{
    std::string text(utf8);
    for (const auto& [typed, plain] : kUnusualBlanks) {
        if (text.contains(typed)) {
            std::string replaced;
            for (const auto part : std::views::split(text, typed)) {
                replaced.append(part.begin(), part.end()).append(plain);
            }
            text.assign(replaced, 0, replaced.size() - plain.size());
        }
    }
    return text;
}

} // namespace snake
