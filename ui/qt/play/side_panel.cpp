#include "ui/qt/play/side_panel.h"

#include "core/screens/hud/display.h"
#include "core/screens/hud/key_hints.h"
#include "core/screens/hud/panel.h"
#include "core/session/sprint.h"
#include "core/text/messages/board.h"
#include "ui/qt/board/effects/emblems.h"
#include "ui/qt/board/sprites/items.h"
#include "ui/qt/board/view/game_view.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/play/key_hint_list.h"
#include "ui/qt/play/overview.h"
#include "ui/qt/play/result_card.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/roles.h"
#include "ui/qt/theme/zoom.h"

#include <QBoxLayout>
#include <QEvent>

#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QProgressBar>
#include <QWidget>
#include <algorithm>
#include <utility>

namespace snake::qt {
namespace {

/// In heights of a line of text.
constexpr int kWidth = 15;
/// With more snakes the rows close up, to fit a small window in a font with tall lines.
constexpr int kRoomySnakes = 4;

/// A triangle that points up for a lead and down for a lag, so that colour is not all there is.
void paintStanding(QPainter& painter, Standing standing, QPointF centre, qreal radius)
{
    if (standing == Standing::Ahead || standing == Standing::Behind) {
        const qreal tip = (standing == Standing::Ahead ? -0.8 : 0.8) * radius;
        QPainterPath triangle;
        triangle.addPolygon(
            QPolygonF({{0, tip}, {-radius, -tip}, {radius, -tip}}).translated(centre));
        painter.fillPath(triangle, painter.pen().color());
    }
}

constexpr int kMeterSteps = 200;
constexpr int kMeterHeight = 5;

using Field = PanelRow::Field;

/// What a large figure counts, as the board draws it. Null if it has no picture.
QPixmap emblemOf(const PanelRow& row, const Theme& theme, int side, qreal pixelRatio)
{
    if (theme.isPixelArt) {
        return {};
    }
    QPixmap picture(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    const auto fit = [&](qreal units) { painter.scale(side / units, side / units); };
    const Field field = row.field;
    if (row.medal) {
        fit(3.4);
        paintMedal(painter, *row.medal, theme);
    } else if (field == Field::Score || field == Field::Goal) {
        fit(1);
        paintFruit(painter, theme.board);
    } else if (field == Field::Best) {
        fit(3.6);
        paintCrown(painter, theme);
    } else if (field == Field::StarLimit) {
        fit(2.3);
        paintPrizeStar(painter, true, theme);
    } else {
        return {};
    }
    return picture;
}

} // namespace

/// One figure of the panel: its name, its value, and a bar or a picture if it has one.
class PanelRowView : public QWidget {
public:
    enum class Prominence : std::uint8_t { Usual, Large, Largest };

    PanelRowView(Prominence prominence, const GameView& board);

    [[nodiscard]] Prominence prominence() const { return m_prominence; }

    /// Costs nothing if the row is as it was.
    void setRow(const PanelRow& row);

private:
    void showRow();
    void showPicture();

    Prominence m_prominence;
    const GameView* m_board;
    PanelRow m_row;
    QLabel* m_picture;
    QLabel* m_label;
    QLabel* m_value;
    QProgressBar* m_meter;
};

PanelRowView::PanelRowView(Prominence prominence, const GameView& board)
    : m_prominence(prominence)
    , m_board(&board)
    , m_picture(new QLabel)
    , m_label(withRole(new QLabel, Role::Muted))
    , m_value(withRole(new QLabel, Role::Heading))
    , m_meter(new QProgressBar)
{
    m_label->setTextFormat(Qt::PlainText);
    m_label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_meter->setRange(0, kMeterSteps);
    m_meter->setTextVisible(false);

    auto* line = new QHBoxLayout;
    line->setSpacing(6);
    line->addWidget(m_picture);
    auto* words = new QBoxLayout(prominence == Prominence::Usual ? QBoxLayout::LeftToRight
                                                                 : QBoxLayout::TopToBottom);
    words->addWidget(m_label);
    words->addWidget(m_value, 1);
    line->addLayout(words, 1);
    if (prominence != Prominence::Usual) {
        words->setSpacing(0);
        scaleFont(m_value, prominence == Prominence::Largest ? 3.2 : 2.2);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(line);
    column->addWidget(m_meter);

    keepTranslated(this, [this] { showRow(); });
    keepZoomed(this, [this] {
        m_meter->setFixedHeight(zoomed(this, kMeterHeight));
        showPicture();
    });
    connect(&Appearance::instance(), &Appearance::changed, this, &PanelRowView::showPicture);
}

void PanelRowView::setRow(const PanelRow& row)
{
    if (row == m_row) {
        return;
    }
    const PanelRow old = std::exchange(m_row, row);
    showRow();
    if (old.field != row.field || old.snake != row.snake || old.isOut != row.isOut
        || old.medal != row.medal) {
        showPicture();
    }
}

void PanelRowView::showRow()
{
    m_label->setText(translated(m_row.label));
    m_value->setText(translated(m_row.value));
    const bool isLit = m_row.standing == Standing::Ahead || m_prominence == Prominence::Largest;
    const QPalette::ColorRole ink = isLit ? QPalette::Link : QPalette::WindowText;
    m_value->setForegroundRole(
        m_row.isUrgent || m_row.standing == Standing::Behind ? QPalette::BrightText : ink);
    m_value->setAccessibleDescription(m_label->text());
    m_meter->setAccessibleName(m_label->text());
    m_meter->setVisible(m_row.meter.has_value());
    if (const auto meter = m_row.meter) {
        const std::int64_t steps =
            kMeterSteps * meter->value / std::max<std::int64_t>(1, meter->whole);
        m_meter->setValue(static_cast<int>(std::clamp<std::int64_t>(steps, 0, kMeterSteps)));
    }
}

void PanelRowView::showPicture()
{
    const int line = fontMetrics().height();
    QPixmap picture;
    if (m_row.snake) {
        picture = snakeThumbnail(*m_row.snake, line, devicePixelRatioF());
    } else if (m_prominence != Prominence::Usual) {
        picture = emblemOf(m_row, m_board->theme(), line * 8 / 3, devicePixelRatioF());
    }
    m_picture->setPixmap(picture);
    m_picture->setHidden(picture.isNull());
    setDisabled(m_row.isOut); // Which greys the picture too.
}

/// A sprint's splits: the foods, the lead and the time of each. Hides if there are none.
class SplitList : public QWidget {
public:
    SplitList();

    /// Costs nothing if the rows are as they were.
    void setRows(std::vector<SplitRow> rows);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fitRows();
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 2; }

    std::vector<SplitRow> m_rows;
};

SplitList::SplitList()
{
    setHidden(true);
    keepZoomed(this, [this] { fitRows(); });
}

void SplitList::fitRows()
{
    setFixedHeight(rowHeight() * static_cast<int>(m_rows.size()));
}

void SplitList::setRows(std::vector<SplitRow> rows)
{
    if (rows == m_rows) {
        return;
    }
    m_rows = std::move(rows);
    QStringList lines;
    for (const SplitRow& row : m_rows) {
        lines << QStringList{translated(nameOfGoal(row.foods)), translated(row.time),
                             translated(row.lead)}
                     .join(' ');
    }
    setAccessibleName(lines.join('\n'));
    fitRows();
    setHidden(m_rows.empty());
    update();
}

void SplitList::paintEvent(QPaintEvent* /*event*/)
{
    const WindowColours& colours = currentTheme().ui;
    const int digit = fontMetrics().horizontalAdvance('0');
    const auto next = std::ranges::find(m_rows, false, &SplitRow::isReached);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect line(0, 0, width(), rowHeight());
    for (const SplitRow& row : m_rows) {
        if (next != m_rows.end() && &row == &*next) {
            const qreal radius = 5 * currentTheme().roundness;
            painter.setPen(Qt::NoPen);
            painter.setBrush(mixed(colours.card, colours.accent, 0.16));
            painter.drawRoundedRect(line, radius, radius);
        }
        const QRect words = line.adjusted(digit / 2, 0, -digit / 2, 0);
        painter.setPen(row.isReached ? colours.text : colours.mutedText);
        painter.drawText(words, Qt::AlignVCenter, QString::number(row.foods));
        painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight,
                         row.time.empty() ? QStringLiteral("–") : translated(row.time));
        if (row.standing == Standing::Ahead || row.standing == Standing::Behind) {
            painter.setPen(row.standing == Standing::Ahead ? colours.accent : colours.danger);
        }
        QRect lead;
        painter.drawText(words.adjusted(0, 0, -9 * digit, 0), Qt::AlignVCenter | Qt::AlignRight,
                         translated(row.lead), &lead);
        paintStanding(painter, row.standing,
                      QPointF(lead.left() - digit, QRectF(line).center().y()), 0.5 * digit);
        line.translate(0, rowHeight());
    }
}

SidePanel::SidePanel(const GameView& board, QWidget* parent)
    : QWidget(parent)
    , m_board(&board)
    , m_contents(new QWidget(this))
    , m_figures(new QVBoxLayout)
    , m_splits(new SplitList)
    , m_result(new ResultCard)
    , m_noticeLabel(makeParagraph(Role::Warning))
    , m_overview(new GameOverview(board, m_contents))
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
    column->addWidget(m_noticeLabel);
    column->addWidget(m_result);
    column->addWidget(m_overview, 0, Qt::AlignHCenter);
    column->addWidget(m_hints, 1);
    QSizePolicy policy = m_hints->sizePolicy();
    policy.setRetainSizeWhenHidden(true); // So that the figures stay where they are.
    m_hints->setSizePolicy(policy);
    m_result->hide();
    connect(m_hints, &KeyHintList::actionChosen, this, &SidePanel::actionChosen);
}

void SidePanel::startSession()
{
    m_overview->forgetMap();
    for (const PanelRowView* row : std::exchange(m_rows, {})) { // Its fruit may be another.
        delete row;
    }
    if (const Session* session = m_board->session()) {
        m_figures->setSpacing(session->game().setup().rules.snakes > kRoomySnakes ? 0 : 5);
    }
}

void SidePanel::refresh(const Banner& banner, const screens::GameResult& result,
                        const GameKeys& keys)
{
    const Session* session = m_board->session();
    if (session == nullptr) {
        return;
    }
    m_result->present(banner, result);
    if (!m_notice.empty()) { // So that a file's name can wrap.
        m_noticeLabel->setText(translated(m_notice).replace('_', QStringLiteral("_\u200B")));
    }
    m_noticeLabel->setHidden(m_notice.empty());

    std::vector<PanelRow> rows = panelOf(*session);
    std::ranges::stable_partition(rows, &PanelRow::isLarge);
    // The card needs the room: for a result, or before a game for its hint and its proof.
    if (session->phase() == Phase::Over && session->game().rules().roundsToWin) {
        std::erase_if(rows, [](const PanelRow& row) { return row.field != Field::Player; });
    } else if (!result.buttons.empty() && session->phase() == Phase::Over) {
        rows.resize(1);
        rows.front().medal = banner.medal;
        rows.front().isLarge = !banner.stars && m_notice.empty();
    } else if (session->phase() != Phase::Running && !(m_result->isHidden() && m_notice.empty())) {
        std::erase_if(rows, [](const PanelRow& row) {
            return row.field == Field::FoodPoints || row.field == Field::Length
                   || row.field == Field::Moves;
        });
        for (PanelRow& row : rows) {
            row.isLarge = false;
            row.meter.reset();
        }
    } else if (session->isReplay()) { // Its bar takes some of the height, and nobody is steering.
        for (PanelRow& row : rows) {
            row.isLarge = false;
        }
    }
    showRows(rows);
    m_splits->setRows(splitsOf(*session));
    // Some of the lines are buttons, so the pointer brings them back.
    m_hints->setVisible(needsKeyHints(*session) || underMouse());
    if (!m_hints->isHidden()) {
        m_hints->setHints(keyHintsOf(*session, keys));
    }
    m_overview->follow();
}

void SidePanel::showRows(const std::vector<PanelRow>& rows)
{
    using enum PanelRowView::Prominence;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto large = index == 0 ? Largest : Large;
        const auto prominence = rows[index].isLarge ? large : Usual;
        m_rows.resize(std::max(m_rows.size(), index + 1));
        PanelRowView*& view = m_rows[index];
        if (view == nullptr || view->prominence() != prominence) {
            delete std::exchange(view, new PanelRowView(prominence, *m_board));
            m_figures->insertWidget(static_cast<int>(index), view);
        }
        view->setRow(rows[index]);
        view->show();
    }
    for (std::size_t index = rows.size(); index < m_rows.size(); ++index) {
        m_rows[index]->hide();
    }
}

void SidePanel::setNotice(const Text& notice)
{
    m_notice = notice;
    update();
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
    } else if (event->type() == QEvent::Paint && !m_notice.empty()) {
        emit noticeSeen();
    }
    return QWidget::event(event);
}

} // namespace snake::qt
