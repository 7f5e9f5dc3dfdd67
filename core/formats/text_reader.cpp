#include "core/formats/text_reader.h"

#include <algorithm>

namespace snake {
namespace {

using namespace std::string_view_literals;

constexpr auto kCodeFence = U"```"sv;

/// Web pages keep a run of spaces with the no-break space. Chinese input methods type the other.
constexpr auto kUnusualSpaces = U"\u00A0\u3000"sv;
/// Pasting leaves the first two. The last is the end-of-file mark of old Windows programs.
constexpr auto kInvisibles = U"\u200B\uFEFF\x1A"sv;
constexpr auto kAnyBlank = U" \t\v\f\u00A0\u3000\u200B\uFEFF\x1A"sv;

/// A map has at least this many rows. Fewer lines that start with `>` are taken for its starts.
constexpr int kFewestQuotedLines = 4;
constexpr int kDeepestQuote = 4;

std::u32string plainly(std::u32string_view text)
{
    std::u32string plain;
    for (const char32_t character : text) {
        if (!kInvisibles.contains(character)) {
            plain += kUnusualSpaces.contains(character) ? U' ' : character;
        }
    }
    return plain;
}

std::size_t indentOf(std::u32string_view line)
{
    return std::min(line.find_first_not_of(kAnyBlank), line.size());
}

/// The first line of `text`, from its first visible character.
std::u32string_view firstLineOf(std::u32string_view text)
{
    text = text.substr(0, text.find(U'\n'));
    return text.substr(indentOf(text));
}

/// The length of the `>` or `>>` with which a reply quotes `line`.
std::size_t quoteMarkOf(std::u32string_view line)
{
    const std::size_t length = std::min(line.find_first_not_of(U'>'), line.size());
    return length == line.size() || kAnyBlank.contains(line[length]) ? length : 0;
}

/// Blanks one level of quote marks, and returns whether there were any.
bool unquote(std::u32string& text)
{
    const auto isMapRow = [](std::u32string_view line) {
        return line.starts_with(U'#') || line.starts_with(U'.');
    };
    bool found = false;
    std::vector<std::u32string_view> run;
    std::u32string_view above;
    for (std::size_t start = 0; start <= text.size() + 1;) {
        const auto line =
            firstLineOf(std::u32string_view(text).substr(std::min(start, text.size())));
        start = std::min(text.find(U'\n', start), std::max(start, text.size())) + 1;
        if (quoteMarkOf(line) > 0) {
            run.push_back(line);
            continue;
        }
        const bool hasText = std::ranges::any_of(
            run, [](auto quoted) { return quoted.find_first_not_of(U"> ") != quoted.npos; });
        // Between other rows, `>` is a start on an open edge.
        if (std::ssize(run) >= kFewestQuotedLines && hasText && !isMapRow(above)
            && !isMapRow(line)) {
            for (const std::u32string_view quoted : run) {
                std::fill_n(text.begin() + (quoted.data() - text.data()), quoteMarkOf(quoted),
                            U' ');
            }
            found = true;
        }
        run.clear();
        above = line;
    }
    return found;
}

/// A fence on a line of its own, perhaps with a word that names the language of the block.
bool isFenceLine(std::u32string_view body)
{
    const auto tag = body.substr(std::min(body.find_first_not_of(U"`~ "), body.size()));
    return (body.starts_with(kCodeFence) || body.starts_with(U"~~~"))
           && std::ranges::all_of(tag, [](char32_t c) { return c >= U'a' && c <= U'z'; });
}

/// The length of the `[02/01/2027, 13:05:11] maker: ` or `02/01/2027, 13:05 - maker: ` that a chat
/// puts before each message when several are copied.
std::size_t stampOf(std::u32string_view line)
{
    const auto isDigitAt = [line](std::size_t at) {
        return at < line.size() && line[at] >= U'0' && line[at] <= U'9';
    };
    const bool isBracketed = line.starts_with(U'[');
    if (!isDigitAt(isBracketed ? 1 : 0)) {
        return 0;
    }
    const std::size_t colon = line.find(U':');
    const std::size_t timeEnd = line.find(isBracketed ? U"]" : U" - ");
    if (colon >= timeEnd || !isDigitAt(colon - 1) || !isDigitAt(colon + 1)) {
        return 0;
    }
    const std::size_t nameEnd = line.find_first_of(U":：", timeEnd);
    return nameEnd == std::u32string_view::npos ? 0
                                                : nameEnd + 1 + indentOf(line.substr(nameEnd + 1));
}

std::u32string tidied(std::u32string_view line)
{
    std::u32string indent = plainly(line.substr(0, indentOf(line)));
    line.remove_prefix(indentOf(line));
    // Tabs keep the columns, and cannot be taken for floor.
    indent.append(stampOf(line), U'\t');
    line.remove_prefix(stampOf(line));
    std::u32string_view body = line.substr(0, line.find_last_not_of(kAnyBlank) + 1);
    if (isFenceLine(body)) {
        return {};
    }
    const std::u32string_view tail = line.substr(body.size());
    // Some chats put the fences on the first and the last line of the text itself.
    if (body.starts_with(kCodeFence)) {
        body.remove_prefix(kCodeFence.size());
        indent.append(kCodeFence.size(), U'\t');
    }
    if (body.find_first_of(U":：") != std::u32string_view::npos) {
        return indent.append(body).append(tail);
    }
    body.remove_suffix(body.ends_with(kCodeFence) ? kCodeFence.size() : 0);
    return indent.append(body).append(plainly(tail));
}

} // namespace

DecodedText readText(std::string_view bytes)
{
    DecodedText decoded = decodeText(bytes);
    std::u32string text = toUtf32(decoded.utf8);
    for (int depth = 0; depth < kDeepestQuote && unquote(text);) {
        ++depth;
    }
    decoded.utf8.clear();
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(U'\n', start), text.size());
        decoded.utf8 += toUtf8(tidied(std::u32string_view(text).substr(start, end - start)));
        decoded.utf8 += end < text.size() ? "\n" : "";
        start = end + 1;
    }
    return decoded;
}

std::string withPlainSpaces(std::string_view utf8)
{
    return toUtf8(plainly(toUtf32(utf8)));
}

} // namespace snake
