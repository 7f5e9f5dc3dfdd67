#include "ui/console/screens/guide_screen.h"

#include "core/screens/pages/guide.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "ui/console/app.h"
#include "ui/console/board/scene.h"
#include "ui/console/widgets/menu.h"
#include "ui/console/widgets/page.h"

namespace snake::console {
namespace {

namespace words = msg::console;

constexpr int kWelcomeColumns = 72;

/// A row of text, perhaps after a term or a row of a picture in a column of its own.
struct Line {
    Text text;
    Style style;
    Text term;
    int indent = 0;
    std::vector<Piece> pieces{};
};

void addFigure(std::vector<Line>& lines, const Canvas& canvas, const GuideFigure& figure,
               int columns)
{
    constexpr Size kSize = Illustration::kSize;
    constexpr int kIndent = 2 * kSize.width + 4;
    lines.emplace_back();
    const std::size_t first = lines.size();
    lines.push_back({figure.title, style::kKey, {}, kIndent});
    for (Text& part : canvas.wrap(figure.caption, columns - kIndent)) {
        lines.push_back({std::move(part), style::kPlain, {}, kIndent});
    }
    lines.resize(std::max(lines.size(), first + kSize.height));
    const Scene scene = sceneOf(figure.picture);
    for (const Cell cell : scene.cells()) {
        lines[first + static_cast<std::size_t>(cell.y)].pieces.push_back(scene[cell]);
    }
}

void addLines(std::vector<Line>& lines, const Canvas& canvas, const GuideSection& section,
              int columns)
{
    if (!lines.empty()) {
        lines.emplace_back();
    }
    lines.push_back({section.heading, style::kTitle});
    for (const Text& paragraph : section.paragraphs) {
        for (Text& part : canvas.wrap(paragraph, columns)) {
            lines.push_back({std::move(part)});
        }
    }
    for (const GuideFigure& figure : section.figures) {
        addFigure(lines, canvas, figure, columns);
    }
    int indent = 0;
    for (const KeyHint& row : section.table) {
        indent = std::max(indent, std::min(canvas.columnsOf(row.keys) + 4, columns / 2));
    }
    for (const KeyHint& row : section.table) {
        Text term = row.keys;
        for (Text& part : canvas.wrap(row.action, columns - indent)) {
            lines.push_back({std::move(part), style::kPlain, std::exchange(term, {}), indent});
        }
    }
}

void drawLegend(Canvas& canvas, Rect row, Look look)
{
    const std::array<std::pair<Piece, Text>, 5> entries{
        {{{Piece::Kind::Body}, words::kYou},
         {{Piece::Kind::Item}, words::kFood},
         {{Piece::Kind::Wall}, words::kWall},
         {{Piece::Kind::Portal, 'A'}, words::kPortal},
         {itemPiece(Item::Kind::ExtraPoints), words::kBonus}}};
    for (const auto& [piece, name] : entries) {
        if (3 + canvas.columnsOf(name) <= row.width) {
            drawPiece(canvas, row.corner(), piece, look);
            row = row.after(3 + canvas.write(row.after(3), name, style::kFaint) + 3);
        }
    }
}

} // namespace

void GuideScreen::draw(Canvas& canvas)
{
    const screens::Guide& guide = m_page->description();
    const bool isWelcome = guide.title.empty();
    Rect body =
        isWelcome ? drawFooter(canvas, std::array{hint(Key::Enter, words::kBegin)})
                  : drawPage(canvas, guide.title,
                             std::array{upDownHint(words::kScroll), hint(Key::Escape, msg::kBack)});
    body = body.centred({isWelcome ? kWelcomeColumns : body.width, body.height});

    std::vector<Line> lines;
    for (const GuideSection& section : guide.sections) {
        addLines(lines, canvas, section, body.width - 2);
    }
    const int count = static_cast<int>(lines.size());
    const int logoRows =
        isWelcome ? logoRowsWithin(canvas, {body.width, body.height - count - 3}) : 0;
    if (logoRows > 0) {
        body = body.centred({body.width, logoRows + count + 3});
        drawLogo(canvas, body.topmost(logoRows));
        body = body.below(logoRows + 1);
    }
    drawLegend(canvas, body.row(-1), app().look());
    body = body.topmost(body.height - 2);

    m_pageRows = body.height;
    m_firstLine = std::clamp(m_firstLine, 0, std::max(0, count - body.height));
    for (int row = 0; row < std::min(body.height, count - m_firstLine); ++row) {
        const Line& line = *(lines.begin() + m_firstLine + row);
        canvas.write(body.row(row).leftmost(line.indent - 1).after(2), line.term, style::kKey);
        canvas.write(body.row(row).after(line.indent), line.text, line.style);
        for (Cell place = body.row(row).corner(); const Piece piece : line.pieces) {
            place.x += 2;
            drawPiece(canvas, place, piece, app().look());
        }
    }
    drawScrollMarks(canvas, body, m_firstLine, count);
}

void GuideScreen::press(const Keystroke& stroke)
{
    const std::optional<Heading> heading = headingOf(stroke);
    if (heading == Heading::Up || heading == Heading::Down) {
        m_firstLine += heading == Heading::Up ? -1 : 1;
    } else if (stroke.key == Key::PageUp || stroke.key == Key::PageDown) {
        m_firstLine += stroke.key == Key::PageUp ? -m_pageRows : m_pageRows;
    } else if (isChoosing(stroke) && m_page->place() == screens::Place::Welcome) {
        app().navigator().go(screens::Place::Game);
    } else if (isChoosing(stroke) || stroke.key == Key::Escape) {
        app().back();
    }
}

} // namespace snake::console
