#include "ui/qt/play/side_panel.h"

#include "core/text/messages/board.h"
#include "ui/qt/board/view/game_view.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/play/key_hint_list.h"
#include "ui/qt/play/overview.h"
#include "ui/qt/play/panel_row_view.h"
#include "ui/qt/play/result_card.h"
#include "ui/qt/play/split_list.h"
#include "ui/qt/theme/roles.h"

#include <QBoxLayout>
#include <QEvent>

#include <algorithm>

namespace snake::qt {
namespace {

/// In heights of a line of text.
constexpr int kWidth = 15;
/// With more snakes the rows close up, to fit a small window in a font with tall lines.
constexpr int kRoomySnakes = 4;

} // namespace

SidePanel::SidePanel(const GameView& board, QWidget* parent)
    : QWidget(parent)
    , m_board(&board)
    , m_contents(new QWidget(this))
    , m_figures(new QVBoxLayout)
    , m_splits(new SplitList)
    , m_result(new ResultCard)
    , m_overview(new Overview(board, m_contents))
    , m_hints(new KeyHintList)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    auto* card = withRole(new QFrame, Role::Card);
    bindText(card, &QWidget::setAccessibleName, msg::board::kPanel);
    card->setLayout(m_figures);
    m_figures->setContentsMargins(14, 6, 14, 10);
    m_figures->addWidget(m_splits);

    auto* column = new QVBoxLayout(m_contents);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(card);
    column->addWidget(m_result);
    column->addWidget(m_overview, 0, Qt::AlignHCenter);
    column->addWidget(m_hints, 1);
    m_result->hide();
    connect(m_hints, &KeyHintList::actionChosen, this, &SidePanel::actionChosen);
}

void SidePanel::startSession()
{
    m_overview->forgetMap();
    if (const Session* session = m_board->session()) {
        m_figures->setSpacing(session->game().setup().rules.snakes > kRoomySnakes ? 0 : 5);
    }
}

void SidePanel::refresh(const flow::Aftermath& aftermath)
{
    const Session* session = m_board->session();
    if (session == nullptr) {
        return;
    }
    m_result->present(session->banner().value_or(Banner()), aftermath);
    std::vector<PanelRow> rows = session->panel();
    // The card needs the room: for a result, or before a level for its hint and its proof.
    if (!aftermath.buttons.empty() && session->phase() == Phase::Over) {
        rows.resize(1);
    } else if (!m_result->isHidden() && session->game().ticks() == 0) {
        rows.resize(std::min<std::size_t>(rows.size(), 3));
    }
    while (m_rows.size() < rows.size()) {
        using enum PanelRowView::Prominence;
        m_rows.push_back(new PanelRowView(m_rows.empty() ? Lead : Usual));
        m_figures->insertWidget(m_figures->count() - 1, m_rows.back());
    }
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        if (index < rows.size()) {
            m_rows[index]->setRow(rows[index]);
        }
        m_rows[index]->setVisible(index < rows.size());
    }
    m_splits->setRows(session->splits());
    m_hints->setHints(session->keyHints());
    m_overview->follow();
}

QSize SidePanel::sizeHint() const
{
    return {kWidth * fontMetrics().height(), 0};
}

QSize SidePanel::minimumSizeHint() const
{
    return sizeHint();
}

void SidePanel::alignWithBoard()
{
    const int mapHeight = qRound(m_board->rectOf({}).height() * m_board->mapSize().height);
    const int used = std::min(height(), std::max({mapHeight, m_contents->sizeHint().height(),
                                                  m_contents->heightForWidth(width())}));
    // Downwards first, so that a row that comes and goes does not move the others.
    const int top = std::clamp((height() - mapHeight) / 2, 0, height() - used);
    m_contents->setGeometry(0, top, width(), used);
}

bool SidePanel::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        alignWithBoard();
    }
    return QWidget::event(event);
}

} // namespace snake::qt
