#pragma once

#include "core/text/text.h"

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace snake {

/// A warning or an error about a map file. Places count from 1, in characters, in the file as it
/// was saved.
struct MapNote {
    Text message;
    std::optional<int> line{};
    std::optional<int> column{};
    bool namesFile = false; ///< The message has the file in it already.

    /// The message after its place: "a.snakemap, line 7, column 3: …". `file` may be empty.
    [[nodiscard]] Text located(std::string_view file = {}) const;

    friend bool operator==(const MapNote&, const MapNote&) = default;
};

/// A line of a map file that is not empty, less the spaces round it.
struct SourceLine {
    std::u32string_view text;  ///< With an input method's full-width forms made ASCII.
    std::u32string_view typed; ///< The same characters as they were typed.
    int number = 0;
    int firstColumn = 1;

    [[nodiscard]] int width() const { return static_cast<int>(text.size()); }

    /// The column after its last character.
    [[nodiscard]] int endColumn() const { return firstColumn + width(); }

    /// Some of the line, less the spaces round that.
    [[nodiscard]] SourceLine part(std::size_t offset, std::size_t count = std::string::npos) const;

    /// `text` in UTF-8 with small letters, for comparing with a keyword.
    [[nodiscard]] std::string lowered() const;

    [[nodiscard]] MapNote note(Text message) const { return {std::move(message), number}; }

    [[nodiscard]] MapNote noteAt(int offset, Text message) const
    {
        return {std::move(message), number, firstColumn + offset};
    }
};

using SourceLines = std::span<const SourceLine>;

/// A map file's lines, without empty ones, indents and full-width forms. All three formats are read
/// from this.
class MapSource {
public:
    explicit MapSource(std::string_view bytes);

    // The lines point into the text.
    MapSource(const MapSource&) = delete;
    MapSource& operator=(const MapSource&) = delete;
    ~MapSource() = default;

    [[nodiscard]] SourceLines lines() const { return m_lines; }

    /// Any line of the file, spaces and all. Empty if there is no such line.
    [[nodiscard]] SourceLine wholeLine(int number) const;

    /// A warning, if the file is in another encoding than UTF-8 or UTF-16.
    [[nodiscard]] const std::optional<MapNote>& encodingNote() const { return m_encodingNote; }

private:
    std::u32string m_typed;
    std::u32string m_text;
    std::vector<std::size_t> m_lineEnds;
    std::vector<SourceLine> m_lines;
    std::optional<MapNote> m_encodingNote;
};

} // namespace snake
