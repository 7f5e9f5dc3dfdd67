#include "ui/qt/play/result_card.h"

#include "core/text/messages/board.h"
#include "core/text/messages/common.h"
#include "ui/qt/board/sprites/shapes.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/zoom.h"

#include <QPainter>
#include <QWidget>

namespace snake::qt {
namespace {

void showLines(QLabel* label, const std::vector<Text>& lines)
{
    QStringList words;
    for (const Text& line : lines) {
        words << translated(line);
    }
    label->setText(words.join('\n'));
    label->setHidden(words.isEmpty());
}

constexpr int kStars = 3;

} // namespace

/// Three stars, of which those earned are filled and the rest are outlines.
class StarRow : public QWidget {
public:
    explicit StarRow(QWidget* parent = nullptr);

    void setStars(int stars);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_stars = 0;
};

StarRow::StarRow(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

void StarRow::setStars(int stars)
{
    m_stars = stars;
    setAccessibleName(translated(msg::board::kStars(stars)));
    update();
}

QSize StarRow::sizeHint() const
{
    const int side = fontMetrics().height() * 5 / 2;
    return {side * (kStars + 1), side};
}

void StarRow::paintEvent(QPaintEvent* /*event*/)
{
    const WindowColours& ui = currentTheme().ui;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(height(), height());
    for (int star = 0; star < kStars; ++star) {
        const bool earned = star < m_stars;
        painter.setPen(roundPen(earned ? ui.star : ui.mutedText, earned ? 0.09 : 0.04));
        painter.setBrush(earned ? QBrush(ui.star) : QBrush());
        painter.drawPath(starShape(5, 0.45, 0.22).translated(1.1 * (star - 1), 0.03));
    }
}

Standings::Standings()
{
    keepZoomed(this, [this] { fitRows(); });
}

void Standings::fitRows()
{
    setFixedHeight(rowHeight() * static_cast<int>(m_rows.size()));
}

void Standings::present(const screens::GameResult& result)
{
    m_rows = result.neighbours;
    m_rank = result.rank;
    QStringList lines;
    for (const RankedGame& row : m_rows) {
        using enum ScoreColumn;
        lines << translated(msg::kPair(msg::kPair(row.textIn(Rank), row.textIn(Name)),
                                       row.textIn(row.decidingColumn())));
    }
    setAccessibleName(lines.join('\n'));
    fitRows();
    setHidden(m_rows.empty());
    update();
}

void Standings::paintEvent(QPaintEvent* /*event*/)
{
    const WindowColours& colours = currentTheme().ui;
    const int digit = fontMetrics().horizontalAdvance('0');
    int nameStart = 0;
    for (const RankedGame& row : m_rows) {
        const QString rank = translated(row.textIn(ScoreColumn::Rank));
        nameStart = std::max(nameStart, fontMetrics().horizontalAdvance(rank) + digit);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect line(0, 0, width(), rowHeight());
    for (const RankedGame& row : m_rows) {
        if (row.rank == m_rank) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(mixed(colours.card, colours.star, 0.25));
            painter.drawRoundedRect(line, 6 * currentTheme().roundness,
                                    6 * currentTheme().roundness);
        }
        painter.setPen(row.rank == m_rank ? colours.text : colours.mutedText);
        const QRect words = line.adjusted(digit, 0, -digit, 0);
        const QString result = translated(row.textIn(row.decidingColumn()));
        const QRect name =
            words.adjusted(nameStart, 0, -digit - fontMetrics().horizontalAdvance(result), 0);
        painter.drawText(words, Qt::AlignVCenter, translated(row.textIn(ScoreColumn::Rank)));
        painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, result);
        // Cut in the middle, since the hints that were taken follow the name.
        painter.drawText(name, Qt::AlignVCenter,
                         fontMetrics().elidedText(translated(row.textIn(ScoreColumn::Name)),
                                                  Qt::ElideMiddle, name.width()));
        line.translate(0, rowHeight());
    }
}

ResultCard::ResultCard()
    : m_stars(new StarRow)
    , m_facts(makeParagraph())
    , m_newSkin(new QLabel)
    , m_notes(makeParagraph(Role::Accent))
    , m_standings(new Standings)
    , m_buttons(new ButtonBox(QBoxLayout::TopToBottom, Qt::TabFocus))
{
    setRole(this, Role::Card);
    nameAccessibly(this, message("Result"));
    m_facts->setAlignment(Qt::AlignCenter);
    m_newSkin->setAlignment(Qt::AlignCenter);
    m_notes->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 12);
    column->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{m_stars, m_facts, m_newSkin, m_notes,
                                                         m_standings, m_buttons}) {
        column->addWidget(part);
    }
}

void ResultCard::present(const Banner& banner, const screens::GameResult& result)
{
    const bool isEmpty =
        !banner.stars && banner.facts.empty() && result.notes.empty() && result.buttons.empty();
    setHidden(isEmpty);
    if (isEmpty) {
        return;
    }
    m_stars->setStars(banner.stars.value_or(0));
    m_stars->setVisible(banner.stars.has_value());
    showLines(m_facts, banner.facts);
    if (result.newSkin) {
        m_newSkin->setPixmap(
            snakeThumbnail(*result.newSkin, 2 * fontMetrics().height(), devicePixelRatioF()));
    }
    m_newSkin->setVisible(result.newSkin.has_value());
    showLines(m_notes, result.notes);
    m_standings->present(result);
    std::vector<screens::Button> buttons = result.buttons;
    for (screens::Button& button : buttons) {
        button.label = msg::kWithKey(button.label, labelOf(button.key));
    }
    m_buttons->present(std::move(buttons));
}

} // namespace snake::qt
