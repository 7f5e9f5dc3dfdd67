#include "ui/qt/library/card_list_view.h"

#include "core/text/messages/common.h"
#include "core/text/messages/library.h"
#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/icons.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace snake::qt {
namespace {

using screens::CardList;
using screens::LibraryCard;

constexpr int kNarrowestCard = 124;
constexpr int kGap = 3;
constexpr int kBadge = 28;
constexpr int kMostThumbnails = 300;
constexpr std::chrono::milliseconds kFrameTime{15};

QColor colourOf(LibraryCard::Tone tone)
{
    const WindowColours& colours = currentTheme().ui;
    switch (tone) {
    case LibraryCard::Tone::Warning: return colours.warning;
    case LibraryCard::Tone::Error: return colours.danger;
    case LibraryCard::Tone::Plain: break;
    }
    return colours.mutedText;
}

} // namespace

/// Each heading is an item that cannot be selected.
class CardListView::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] const CardList& list() const { return m_list; }

    void setList(const CardList& list)
    {
        if (list.size == m_list.size && list.headings == m_list.headings) {
            m_list = list;
            return;
        }
        beginResetModel();
        m_list = list;
        endResetModel();
    }

    [[nodiscard]] QModelIndex indexOf(int row) const
    {
        const auto isAbove = [row](const CardList::Heading& heading) {
            return heading.before <= row;
        };
        return index(row + static_cast<int>(std::ranges::count_if(m_list.headings, isAbove)));
    }

    [[nodiscard]] const CardList::Heading* headingAt(const QModelIndex& index) const
    {
        for (int above = 0; const CardList::Heading& heading : m_list.headings) {
            if (heading.before + above++ == index.row()) {
                return &heading;
            }
        }
        return nullptr;
    }

    [[nodiscard]] std::optional<int> rowOf(const QModelIndex& index) const
    {
        if (!index.isValid() || headingAt(index) != nullptr) {
            return std::nullopt;
        }
        int row = index.row();
        for (const CardList::Heading& heading : m_list.headings) {
            row -= heading.before < row ? 1 : 0;
        }
        return row;
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : m_list.size + static_cast<int>(m_list.headings.size());
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return rowOf(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const bool isName = role == Qt::DisplayRole;
        if (!index.isValid() || (!isName && role != Qt::AccessibleDescriptionRole)) {
            return {};
        }
        if (const CardList::Heading* heading = headingAt(index)) {
            return translated(isName ? heading->name : heading->note);
        }
        const LibraryCard card = m_list.cardAt(rowOf(index).value_or(0));
        const Text about = card.stars ? msg::kStarCount(*card.stars, kMostStars) : card.caption;
        return translated(isName ? card.name : about);
    }

private:
    CardList m_list;
};

class CardListView::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(CardListView* view) : QStyledItemDelegate(view), m_view(view) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& index) const override
    {
        return m_view->sizeOf(index);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        painter->save();
        if (const std::optional<int> row = m_view->m_model->rowOf(index)) {
            m_view->paintCard(*painter, option, *row);
        } else {
            m_view->paintHeading(*painter, option.rect, *m_view->m_model->headingAt(index));
        }
        painter->restore();
    }

private:
    CardListView* m_view;
};

CardListView::CardListView(Card::Shape shape)
    : m_shape(shape)
    , m_model(new Model(this))
    , m_thumbnails(kMostThumbnails)
{
    setModel(m_model);
    setItemDelegate(new Delegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setAutoScroll(false);
    setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    keepTranslated(this, [this] { viewport()->update(); });
    keepThemed(this, [this] { m_thumbnails.clear(); });
}

void CardListView::present(const CardList& list, bool isNew)
{
    const bool hasMoved = isNew || list.current != m_model->list().current;
    m_isPresenting = true;
    m_model->setList(list);
    setCurrentIndex(m_model->indexOf(list.current));
    m_isPresenting = false;
    if (isNew) {
        m_ready.clear();
    }
    if (hasMoved) {
        showSelected();
    }
    viewport()->update();
}

/// With the heading of its chapter, if it is in the first line of that.
void CardListView::showSelected()
{
    QModelIndex before = currentIndex();
    while (before.isValid() && visualRect(before).top() == selectedRect().top()) {
        before = before.siblingAtRow(before.row() - 1);
    }
    if (m_model->headingAt(before) != nullptr) {
        scrollTo(before);
    }
    scrollTo(currentIndex());
}

std::optional<int> CardListView::rowAt(QPoint global) const
{
    const QPoint point = viewport()->mapFromGlobal(global);
    return viewport()->rect().contains(point) ? m_model->rowOf(indexAt(point)) : std::nullopt;
}

void CardListView::setTarget(std::optional<int> row)
{
    m_target = row;
    viewport()->update();
}

void CardListView::scrollTowards(QPoint global)
{
    constexpr int kEdge = 16;
    const QPoint point = mapFromGlobal(global);
    if (point.x() >= 0 && point.x() < width()) {
        const int past = std::min(0, point.y() - kEdge) + std::max(0, point.y() + kEdge - height());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + past / 2);
    }
}

QSize CardListView::sizeOf(const QModelIndex& index) const
{
    // Room is always left for the scroll bar, so that its coming does not reflow the cards.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    const int line = fontMetrics().height();
    if (m_model->headingAt(index) != nullptr) {
        return {room, line + zoomed(this, 10)};
    }
    if (m_shape == Card::Shape::Shelf) {
        return {room, 2 * line + zoomed(this, 10)};
    }
    const int card = room / std::max(1, room / zoomed(this, kNarrowestCard));
    return {card, card * 9 / 16 + 2 * line + zoomed(this, 20)};
}

QRect CardListView::areaOf(QRect item) const
{
    const int gap = zoomed(this, m_shape == Card::Shape::Shelf ? 1 : kGap);
    return item.adjusted(gap, gap, -gap, -gap);
}

/// In the top right corner, across from the number.
QRect CardListView::badgeOf(QRect item) const
{
    const int side = zoomed(this, kBadge);
    return {areaOf(item).topRight() + QPoint(-side - 3, 4), QSize(side, side)};
}

bool CardListView::hasBadge(const LibraryCard& card) const
{
    const std::vector<screens::Button>& buttons = m_model->list().buttons;
    return m_shape == Card::Shape::Level && card.map
           && (card.number || (!buttons.empty() && buttons.front().label == Text(msg::kPlay)));
}

QModelIndex CardListView::nearestInNextLine(int step) const
{
    const QRect from = selectedRect();
    const auto away = [&](const QModelIndex& index) {
        return std::abs(visualRect(index).x() - from.x());
    };
    QModelIndex nearest;
    for (int row = m_model->list().current; row >= 0 && row < m_model->list().size; row += step) {
        const QModelIndex index = m_model->indexOf(row);
        const int top = visualRect(index).top();
        if (nearest.isValid() && top != visualRect(nearest).top()) {
            break;
        }
        if (top != from.top() && (!nearest.isValid() || away(index) < away(nearest))) {
            nearest = index;
        }
    }
    return nearest;
}

/// At an edge it gives nothing, and the page then moves the focus on.
QModelIndex CardListView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/)
{
    const CardList& list = m_model->list();
    const QRect card = selectedRect();
    if (card.isEmpty()) {
        return {};
    }
    const auto at = [&](int row) { return m_model->indexOf(std::clamp(row, 0, list.size - 1)); };
    const int page = (width() / card.width()) * std::max(1, height() / card.height());
    switch (action) {
    case MoveUp: return nearestInNextLine(-1);
    case MoveDown: return nearestInNextLine(1);
    case MoveLeft: return card.left() > 0 ? at(list.current - 1) : QModelIndex();
    case MoveRight: return m_shape == Card::Shape::Level ? at(list.current + 1) : QModelIndex();
    case MovePageUp: return at(list.current - page);
    case MovePageDown: return at(list.current + page);
    case MoveHome: return at(0);
    case MoveEnd: return at(list.size - 1);
    case MoveNext:
    case MovePrevious: break;
    }
    return at(list.current);
}

void CardListView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QListView::currentChanged(current, previous);
    if (const std::optional<int> row = m_model->rowOf(current); row && !m_isPresenting) {
        std::function(m_model->list().select)(*row);
    }
}

void CardListView::keyPressEvent(QKeyEvent* event)
{
    const bool isPlain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (m_isDragging && event->key() == Qt::Key_Escape) {
        m_isDragging = false;
        m_pressed.reset();
        emit dropped(std::nullopt);
    } else if (isEnter(*event) || event->key() == Qt::Key_Space) {
        if (!event->isAutoRepeat() && !m_isDragging) {
            emit chosen();
        }
    } else if (isPlain && event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown) {
        QListView::keyPressEvent(event);
    } else {
        event->setAccepted(m_isDragging);
    }
}

void CardListView::mousePressEvent(QMouseEvent* event)
{
    const QPoint point = event->position().toPoint();
    if (const QModelIndex index = indexAt(point); m_model->rowOf(index) && !m_isDragging) {
        // The card must stay under the pointer, in case a second click follows.
        const int scroll = verticalScrollBar()->value();
        setCurrentIndex(index);
        verticalScrollBar()->setValue(scroll);
        m_pressed = event->button() == Qt::LeftButton ? std::optional(point) : std::nullopt;
    }
}

void CardListView::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint point = event->position().toPoint();
    m_isDragging =
        m_pressed && m_shape == Card::Shape::Level
        && (m_isDragging
            || (point - *m_pressed).manhattanLength() >= QApplication::startDragDistance());
    if (m_isDragging) {
        emit dragged(event->globalPosition().toPoint());
    }
}

void CardListView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const std::optional<QPoint> pressed = std::exchange(m_pressed, std::nullopt);
    if (std::exchange(m_isDragging, false)) {
        emit dropped(event->globalPosition().toPoint());
    } else if (pressed && currentIndex().isValid()) {
        const LibraryCard card = m_model->list().cardAt(m_model->list().current);
        if (card.icon == Icon::Plus
            || (hasBadge(card) && badgeOf(selectedRect()).contains(*pressed))) {
            emit chosen();
        }
    }
}

void CardListView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && selectedRect().contains(event->position().toPoint())) {
        emit chosen();
    }
}

void CardListView::paintEvent(QPaintEvent* event)
{
    m_spent = {};
    QListView::paintEvent(event);
    if (m_spent > kFrameTime) {
        QMetaObject::invokeMethod(this, [this] { viewport()->update(); }, Qt::QueuedConnection);
    }
    emit painted();
}

void CardListView::resizeEvent(QResizeEvent* event)
{
    QListView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        doItemsLayout();
        showSelected();
    }
    verticalScrollBar()->setSingleStep(zoomed(this, 24));
}

void CardListView::paintHeading(QPainter& painter, QRect area,
                                const CardList::Heading& heading) const
{
    const WindowColours& colours = currentTheme().ui;
    area.adjust(zoomed(this, 6), zoomed(this, 4), 0, 0);
    const auto write = [&](const Text& words, bool isBold, const QColor& ink) {
        QFont face = font();
        face.setBold(isBold);
        painter.setFont(face);
        painter.setPen(ink);
        const QString line =
            painter.fontMetrics().elidedText(translated(words), Qt::ElideRight, area.width());
        painter.drawText(area, Qt::AlignVCenter, line);
        area.setLeft(area.left() + painter.fontMetrics().horizontalAdvance(line + "   "));
    };
    write(heading.name, true, m_shape == Card::Shape::Shelf ? colours.mutedText : colours.accent);
    write(heading.note, false, colours.mutedText);
}

void CardListView::paintCard(QPainter& painter, const QStyleOptionViewItem& option, int row)
{
    // Only what is new costs time, so each frame gets further than the one before.
    QElapsedTimer reading;
    reading.start();
    const bool isPutOff = m_spent > kFrameTime && !m_ready.contains(row);
    const LibraryCard entry =
        isPutOff ? LibraryCard{.icon = Icon::Hourglass} : m_model->list().cardAt(row);
    Card card{.shape = m_shape,
              .title = entry.name,
              .detail = entry.caption,
              .detailColour = colourOf(entry.tone),
              .icon = entry.icon,
              .stars = entry.stars,
              .number = entry.number};
    if (entry.map) {
        card.picture = [&](QPainter& target, const QRect& box) {
            target.drawPixmap(box.topLeft(), thumbnailOf(entry, box.size()));
        };
    }
    QStyle::State state = option.state;
    state.setFlag(QStyle::State_Selected, row == m_model->list().current);
    state.setFlag(QStyle::State_On, row == m_target);
    CardLayout(card, *this, areaOf(option.rect)).paint(painter, state);
    if (hasBadge(entry) && state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
        const WindowColours& colours = currentTheme().ui;
        const QRectF badge = badgeOf(option.rect);
        const qreal radius = badge.width() / 2 * currentTheme().roundness;
        painter.setPen(QPen(colours.card, 2));
        painter.setBrush(colours.accent);
        painter.drawRoundedRect(badge, radius, radius);
        paintIcon(painter, Icon::Play, badge - QMarginsF(1, 1, 1, 1) * (badge.width() / 4),
                  colours.textOnAccent);
    }
    if (!isPutOff && !m_ready.contains(row)) {
        m_ready.insert(row);
        m_spent += std::chrono::nanoseconds(reading.nsecsElapsed());
    }
}

QPixmap CardListView::thumbnailOf(const LibraryCard& card, QSize size)
{
    const qreal ratio = devicePixelRatioF();
    const Thumbnail* kept = m_thumbnails.object(card.map.get());
    if (kept != nullptr && kept->picture.size() == size * ratio) {
        return kept->picture;
    }
    const QPixmap made = mapThumbnail(*card.map, size, ratio, MapDetail::WithOpening, {card.world});
    m_thumbnails.insert(card.map.get(), new Thumbnail{card.map, made});
    return made;
}

} // namespace snake::qt
