#include "ui/qt/editor/panels/status_bar.h"

#include "core/text/messages/widgets.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/canvas/editor_canvas.h"
#include "ui/qt/editor/editor_icons.h"
#include "ui/qt/editor/panels/piece_palette.h"

#include <QLabel>

namespace snake::qt {
namespace {

/// Of the selection, or of the line or shape being drawn.
std::optional<Size> extentOf(const editor::MapEditor& editor)
{
    if (const auto selection = editor.selection()) {
        return selection->size;
    }
    const editor::Stroke* stroke = editor.stroke();
    if (stroke == nullptr
        || (stroke->tool != editor::Tool::Line && stroke->tool != editor::Tool::Rectangle
            && stroke->tool != editor::Tool::Ellipse)) {
        return std::nullopt;
    }
    return editor::Area::spanning(stroke->points.front(), stroke->points.back())
        .clippedTo(editor.map().size())
        .size;
}

Message hintFor(const EditorCanvas& canvas)
{
    return canvas.tool() == editor::Tool::Piece ? infoOf(canvas.piece()).hint
                                                : kTools.at(std::to_underlying(canvas.tool())).hint;
}

} // namespace

EditorStatusBar::EditorStatusBar(const EditorDocument& document, const EditorCanvas& canvas,
                                 QWidget* parent)
    : QStatusBar(parent)
    , m_document(document)
    , m_canvas(canvas)
    , m_hint(makeLabel(Role::Muted))
    , m_extent(makeLabel(Role::Accent))
    , m_cell(new QLabel)
    , m_size(new QLabel)
{
    setSizeGripEnabled(false);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_cell->setMinimumWidth(fontMetrics().averageCharWidth() * 13);
    addWidget(m_hint, 1);
    for (QLabel* label : {m_extent, m_cell, m_size}) {
        addPermanentWidget(label);
    }
    setContentsMargins(8, 0, 8, 2);

    m_newsTimer.setSingleShot(true);
    m_newsTimer.setInterval(std::chrono::seconds(4));
    connect(&m_newsTimer, &QTimer::timeout, this, [this] { tell({}); });
    connect(&document, &EditorDocument::changed, this, [this] {
        if (m_isNewsOfSaving && m_document.editor().isModified()) {
            tell({});
        }
    });
    connect(&document, &EditorDocument::replaced, this, [this] { tell({}); });
    connect(&canvas, &EditorCanvas::toolChanged, this, [this] { tell({}); });
    connect(&canvas, &EditorCanvas::cursorMoved, this, &EditorStatusBar::refresh);
    connect(&canvas, &EditorCanvas::refused, this, [this](editor::Refusal refusal) {
        tell(refusal == editor::Refusal::TooManyStarts
                 ? Text(message("A map has six starts at most."))
                 : plural("A map has %1 pair of portals at most.",
                          "A map has %1 pairs of portals at most.")(kPortalLetters.size()));
    });
    keepTranslated(this, [this] { refresh(); });
}

void EditorStatusBar::tell(const Text& news)
{
    m_news = news;
    m_isNewsOfSaving = false;
    if (!news.empty()) {
        m_newsTimer.start();
    }
    setRole(m_hint, news.empty() ? Role::Muted : Role::Accent);
    refresh();
}

void EditorStatusBar::tellSaved(const Text& whereTo)
{
    tell(whereTo);
    m_isNewsOfSaving = true;
}

void EditorStatusBar::setPlaying(bool playing)
{
    m_playing = playing;
    m_extent->setVisible(!playing);
    m_cell->setVisible(!playing);
    tell({});
}

void EditorStatusBar::refresh()
{
    const Message hint = m_playing
                             ? message("A test game: it is not saved or ranked. Esc goes back.")
                             : hintFor(m_canvas);
    const Cell cell = m_canvas.cursorCell();
    const Size size = m_document.editor().tiles().size();
    const std::optional<Size> extent = extentOf(m_document.editor());
    m_hint->setText(translated(m_news.empty() ? hint : m_news));
    m_extent->setText(extent ? translated(msg::kDimensions(extent->width, extent->height)) : "");
    m_cell->setText(translated(message("Cell %1, %2")(cell.x, cell.y)));
    m_size->setText(translated(message("Map %1×%2")(size.width, size.height)));
}

} // namespace snake::qt
