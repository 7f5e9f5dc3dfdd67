#include "ui/qt/play/side_panel.h"

#include "core/session/panel.h"
#include "core/text/messages/board.h"
#include "core/text/names.h"
#include "ui/qt/board/game_view.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/play/key_hint_list.h"
#include "ui/qt/play/overview.h"
#include "ui/qt/play/panel_row_view.h"
#include "ui/qt/theme/roles.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>

#include <algorithm>

namespace snake::qt {
namespace {

/// In heights of a line of text.
constexpr int kWidth = 14;

} // namespace

SidePanel::SidePanel(const GameView& board, QWidget* parent)
    : QWidget(parent)
    , m_board(&board)
    , m_contents(new QWidget(this))
    , m_mode(withRole(new QLabel, Role::Title))
    , m_map(withRole(new QLabel, Role::Muted))
    , m_figures(new QVBoxLayout)
    , m_overview(new Overview(board, m_contents))
    , m_hints(new KeyHintList)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    scaleFont(m_mode, 1.45);
    m_mode->setIndent(4);
    m_map->setIndent(4);

    auto* card = withRole(new QFrame, Role::Card);
    bindText(card, &QWidget::setAccessibleName, msg::board::kPanel);
    card->setLayout(m_figures);
    m_figures->setContentsMargins(14, 8, 14, 14);
    m_figures->setSpacing(8);

    auto* column = new QVBoxLayout(m_contents);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_mode);
    column->addWidget(m_map);
    column->addSpacing(10);
    column->addWidget(card);
    column->addSpacing(10);
    column->addWidget(m_overview, 0, Qt::AlignHCenter);
    column->addSpacing(6);
    column->addWidget(m_hints, 1);

    keepTranslated(this, [this] { showNames(); });
}

void SidePanel::startSession()
{
    showNames();
    m_overview->forgetMap();
    refresh();
}

void SidePanel::refresh()
{
    const Session* session = m_board->session();
    if (session == nullptr) {
        return;
    }
    const std::vector<PanelRow> rows = session->panel();
    while (m_rows.size() < rows.size()) {
        using enum PanelRowView::Prominence;
        m_rows.push_back(new PanelRowView(m_rows.empty() ? Lead : Usual));
        m_figures->addWidget(m_rows.back());
    }
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        if (index < rows.size()) {
            m_rows[index]->setRow(rows[index]);
        }
        m_rows[index]->setVisible(index < rows.size());
    }
    m_hints->setHints(session->keyHints());
    m_overview->follow();
}

/// Wide enough for any usual figure, so that the board keeps its size as they change.
QSize SidePanel::sizeHint() const
{
    return m_contents->sizeHint().expandedTo({kWidth * fontMetrics().height(), 0});
}

QSize SidePanel::minimumSizeHint() const
{
    return m_contents->minimumSizeHint();
}

void SidePanel::alignWithBoard()
{
    const int mapHeight = qRound(m_board->rectOf({}).height() * m_board->mapSize().height);
    const int used = std::min(height(), std::max(mapHeight, m_contents->sizeHint().height()));
    // Downwards first, so that a row that comes and goes does not move the others.
    const int top = std::clamp((height() - mapHeight) / 2, 0, height() - used);
    m_contents->setGeometry(0, top, width(), used);
}

bool SidePanel::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest && m_lastHint != sizeHint()) {
        m_lastHint = sizeHint();
        updateGeometry();
        alignWithBoard();
    } else if (event->type() == QEvent::Resize) {
        alignWithBoard();
    }
    return QWidget::event(event);
}

void SidePanel::showNames()
{
    if (const Session* session = m_board->session()) {
        const GameSetup& setup = session->game().setup();
        m_mode->setText(translated(headingOf(setup)));
        // A player's own map may have a name of any length.
        const QString map = translated(nameOf(setup.map.info)).simplified();
        m_map->setText(
            fontMetrics().elidedText(map, Qt::ElideRight, (kWidth - 1) * fontMetrics().height()));
        m_map->setVisible(!map.isEmpty() && map != m_mode->text());
    }
}

} // namespace snake::qt
