#include "ui/qt/scores/score_table.h"

#include "core/profile/scores/score_tables.h"
#include "core/text/messages/common.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/icons.h"
#include "ui/qt/theme/zoom.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace snake::qt {
namespace {

Qt::Alignment alignmentOf(ScoreColumn column)
{
    return Qt::AlignVCenter | (column == ScoreColumn::Name ? Qt::AlignLeft : Qt::AlignHCenter);
}

/// Gold, silver and bronze are the same in every theme.
std::optional<QColor> medalOf(const RankedGame& row)
{
    constexpr std::array<QRgb, 3> kMetals{0xF6C431, 0xC5CCD3, 0xDB9558};
    if (!row.hasRank() || row.rank > std::ssize(kMetals)) {
        return std::nullopt;
    }
    return QColor(kMetals.at(static_cast<std::size_t>(row.rank - 1)));
}

class ScoreDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const auto& scores = static_cast<const ScoreModel&>(*index.model());
        const RankedGame& row = scores.rowAt(index.row());
        const ScoreColumn column = scores.columnAt(index.column());
        const WindowColours& colours = currentTheme().ui;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setClipRect(option.rect);
        painter->fillRect(option.rect, colours.window); // Over the style's square selection.
        paintBar(*painter, option, scores.isHighlighted(index.row()));

        const bool decides = column == row.decidingColumn();
        const bool isMain = decides || column == ScoreColumn::Name;
        QFont font = option.font;
        font.setBold(row.hasRank() && (decides || (index.column() < 2 && medalOf(row))));
        painter->setFont(font);
        painter->setPen(isMain && row.hasRank() ? colours.text : colours.mutedText);

        const qreal side = 0.76 * option.rect.height();
        QRectF badge(0, 0, side, side);
        badge.moveCenter(QRectF(option.rect).center());
        if (column == ScoreColumn::Rank && row.kind == RankedGame::Kind::Race) {
            paintIcon(*painter, Icon::Ghost, badge, colours.mutedText);
        } else {
            if (const std::optional<QColor> metal = medalOf(row);
                metal && column == ScoreColumn::Rank) {
                painter->setPen(QPen(metal->darker(125), side / 12));
                painter->setBrush(*metal);
                painter->drawEllipse(badge);
                painter->setPen(metal->darker(450));
            }
            const QRect box = option.rect.adjusted(4, 0, -4, 0);
            painter->drawText(box,
                              painter->fontMetrics().elidedText(index.data().toString(),
                                                                Qt::ElideRight, box.width()),
                              singleLine(alignmentOf(column)));
        }
        painter->restore();
    }

private:
    static QTextOption singleLine(Qt::Alignment side)
    {
        QTextOption line(side);
        line.setWrapMode(QTextOption::NoWrap);
        return line;
    }

    /// One rounded bar across the table. Each cell paints its own part.
    static void paintBar(QPainter& painter, const QStyleOptionViewItem& option, bool isHighlighted)
    {
        const WindowColours& colours = currentTheme().ui;
        const auto& view = static_cast<const QTableView&>(*option.widget);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QRectF bar(1, option.rect.top() + 1.5, view.viewport()->width() - 2,
                         option.rect.height() - 3);
        const QColor fill = isSelected ? mixed(colours.card, colours.accent, 0.2) : colours.card;
        const qreal radius = zoomed(&view, 8) * currentTheme().roundness;
        painter.setBrush(isHighlighted ? mixed(colours.card, colours.star, 0.25) : fill);
        painter.setPen(isSelected ? QPen(view.hasFocus() ? colours.text : colours.accent, 2)
                                  : QPen(Qt::NoPen));
        painter.drawRoundedRect(bar, radius, radius);
    }
};

/// The columns' names alone, with no buttons round them.
class QuietHeader : public QHeaderView {
public:
    QuietHeader() : QHeaderView(Qt::Horizontal) { viewport()->setAutoFillBackground(false); }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        const auto& scores = static_cast<const ScoreModel&>(*model());
        const QRect box = rect.adjusted(4, 0, -4, 0);
        painter->setFont(font());
        painter->setPen(currentTheme().ui.mutedText);
        painter->drawText(box, static_cast<int>(alignmentOf(scores.columnAt(section))),
                          scores.headerData(section, Qt::Horizontal, Qt::DisplayRole).toString());
    }
};

} // namespace

ScoreModel::ScoreModel(QObject* parent) : QAbstractTableModel(parent) {}

void ScoreModel::setRows(std::vector<RankedGame> rows, std::filesystem::path highlighted)
{
    beginResetModel();
    m_rows = std::move(rows);
    m_columns = m_rows.empty() ? m_columns : columnsOf(m_rows.front().game.mode);
    m_highlighted = std::move(highlighted);
    endResetModel();
}

const RankedGame& ScoreModel::rowAt(int row) const
{
    return m_rows[static_cast<std::size_t>(row)];
}

ScoreColumn ScoreModel::columnAt(int section) const
{
    return m_columns[static_cast<std::size_t>(section)];
}

bool ScoreModel::isHighlighted(int row) const
{
    return rowAt(row).game.file == m_highlighted;
}

std::optional<int> ScoreModel::rowOf(const std::filesystem::path& file) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (rowAt(row).game.file == file) {
            return row;
        }
    }
    return std::nullopt;
}

int ScoreModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ScoreModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant ScoreModel::data(const QModelIndex& index, int role) const
{
    return role == Qt::DisplayRole ? translated(rowAt(index.row()).textIn(columnAt(index.column())))
                                   : QVariant();
}

QVariant ScoreModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? translated(titleOf(columnAt(section)))
               : QVariant();
}

ScoreTable::ScoreTable() : m_scores(new ScoreModel(this))
{
    setHorizontalHeader(new QuietHeader);
    QTableView::setModel(m_scores);
    setItemDelegate(new ScoreDelegate(this));
    nameAccessibly(this, msg::kHighScores);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    verticalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    keepZoomed(this, [this] { fitSections(); });
    keepTranslated(this, [this] {
        fitSections();
        update();
    });
}

void ScoreTable::present(std::vector<RankedGame> rows, const std::filesystem::path& highlighted)
{
    const bool isNews = std::exchange(m_highlighted, highlighted) != highlighted;
    const std::filesystem::path wanted =
        isNews ? highlighted : selectedGame().value_or(StoredGame()).file;
    m_scores->setRows(std::move(rows), highlighted);
    fitSections();
    setCurrentIndex(m_scores->index(m_scores->rowOf(wanted).value_or(0), 1));
}

std::optional<StoredGame> ScoreTable::selectedGame() const
{
    const QModelIndex row = currentIndex();
    return row.isValid() ? std::optional(m_scores->rowAt(row.row()).game) : std::nullopt;
}

QItemSelectionModel::SelectionFlags ScoreTable::selectionCommand(const QModelIndex& index,
                                                                 const QEvent* /*event*/) const
{
    return index.isValid() ? QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows
                           : QItemSelectionModel::NoUpdate;
}

QModelIndex ScoreTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    // With no Ctrl, Home and End would only move along the row.
    const bool isToAnEnd = action == MoveHome || action == MoveEnd;
    return QTableView::moveCursor(action, isToAnEnd ? Qt::ControlModifier : modifiers);
}

void ScoreTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitSections();
    scrollTo(currentIndex());
}

/// The places that nobody has taken yet are outlined.
void ScoreTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(currentTheme().ui.border, 1, Qt::DashLine));
    const int height = verticalHeader()->defaultSectionSize();
    const qreal radius = zoomed(this, 8) * currentTheme().roundness;
    for (int row = m_scores->rowCount(); row < kTopRanks; ++row) {
        painter.drawRoundedRect(
            QRectF(1.5, row * height + 2.5, viewport()->width() - 3, height - 5), radius, radius);
    }
}

/// The top ten fill the height. The name takes the width that is left, and the last columns make
/// way for it in a narrow window.
void ScoreTable::fitSections()
{
    const int line = fontMetrics().height();
    verticalHeader()->setMinimumSectionSize(line);
    verticalHeader()->setDefaultSectionSize(
        std::clamp(viewport()->height() / kTopRanks, line * 4 / 3, line * 5 / 2));

    const int digit = fontMetrics().horizontalAdvance('0');
    int left = viewport()->width();
    for (int section = 0; section < m_scores->columnCount(); ++section) {
        const ScoreColumn column = m_scores->columnAt(section);
        if (column == ScoreColumn::Name) {
            horizontalHeader()->setSectionResizeMode(section, QHeaderView::Stretch);
            continue;
        }
        const int digits = column == ScoreColumn::Rank ? 5 : 7;
        int width =
            std::max(digits * digit, fontMetrics().horizontalAdvance(translated(titleOf(column))));
        width = std::max(width, sizeHintForColumn(section)) + digit;
        const bool isLeftOut = section > 2 && left - width < 12 * digit;
        setColumnHidden(section, isLeftOut);
        setColumnWidth(section, width);
        left -= isLeftOut ? 0 : width;
    }
}

} // namespace snake::qt
