#pragma once

#include "core/formats/map/map_source.h"

/// How a text shows that it is whole, since chats cut long messages short or split them.
namespace snake {

/// Two comment lines round a pack or a map, such as `; start of pack (3 levels)` and `; end of pack
/// (3 levels)`. Older releases pass over comments, and drop both when they save.
class EndMarks {
public:
    [[nodiscard]] static EndMarks ofPack() { return {"pack", "level"}; }
    [[nodiscard]] static EndMarks ofMap() { return {"map", "row"}; }

    [[nodiscard]] std::string startLine(int count) const { return line("start", count) + '\n'; }
    [[nodiscard]] std::string endLine(int count) const { return line("end", count) + '\n'; }

    [[nodiscard]] bool isMark(const SourceLine& line) const;
    /// Notes `line` if it is one of the two.
    void read(const SourceLine& line);
    [[nodiscard]] bool hasAny() const { return m_start || m_end; }

    /// What is missing from the text that was read, which has `count` levels or rows. One that
    /// `isSigned` has its `snakepack` or `snakemap` line, and so its beginning.
    [[nodiscard]] std::optional<MapNote> missingPart(int count, bool isSigned) const;

private:
    struct Mark {
        int count = 0;
        int line = 0;
    };

    EndMarks(std::string_view whole, std::string_view unit) : m_whole(whole), m_unit(unit) {}

    [[nodiscard]] std::string line(std::string_view which, int count) const;
    [[nodiscard]] std::optional<Mark> markIn(const SourceLine& line, std::string_view which) const;

    std::string_view m_whole;
    std::string_view m_unit;
    std::optional<Mark> m_start;
    std::optional<Mark> m_end;
};

/// Whether a code fence lacks its twin. In a text with no marks it is the only sign of a cut.
[[nodiscard]] bool hasLoneFence(std::string_view bytes);

} // namespace snake
