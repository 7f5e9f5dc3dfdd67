#pragma once

#include "core/text/icon.h"
#include "core/text/text.h"

#include <QFont>
#include <QStyle>

#include <functional>
#include <optional>

namespace snake::qt {

/// A picture, a title and a detail on a rounded panel. Menus and the gallery are made
/// of these: a CardButton is one as a widget, and the gallery's delegate paints one for each map.
struct Card {
    enum class Shape : std::uint8_t {
        Tile,    ///< The picture above the words.
        Row,     ///< The picture beside them.
        MainRow, ///< The same, marked out as the thing to do next.
        Shelf,   ///< In a list: a small picture beside the words.
        Level,   ///< In a list: a large picture, with its number in the corner.
    };

    Shape shape = Shape::Tile;
    Text title;
    Text detail;
    QColor detailColour; ///< Muted unless it is set.

    /// Paints within the rectangle that it is given. A card with none shows its icon.
    std::function<void(QPainter&, const QRect&)> picture;
    Icon icon = Icon::Snake;
    std::optional<std::size_t> badge; ///< The icon lies on a disc, in the colour of this snake.

    std::optional<int> stars; ///< Those earned, of three.
    std::optional<int> number;
};

/// Lays a card out in `area` of `widget`, whose font and zoom it takes.
class CardLayout {
public:
    CardLayout(const Card& card, const QWidget& widget, QRect area);

    [[nodiscard]] int heightHint() const;

    /// Whether the title and the detail are shown whole.
    [[nodiscard]] bool wordsFit() const;

    void paint(QPainter& painter, QStyle::State state) const;

private:
    [[nodiscard]] int scaled(int pixels) const;
    [[nodiscard]] int titleHeight() const;
    [[nodiscard]] int detailHeight() const;
    void placeWords(const QRect& words);
    void layOutTile();
    void layOutRow();
    void layOutLevel();

    [[nodiscard]] bool isFilled(QStyle::State state) const;
    void paintPanel(QPainter& painter, QStyle::State state) const;
    void paintIconOrBadge(QPainter& painter, QStyle::State state) const;
    void paintWords(QPainter& painter, QStyle::State state) const;

    const Card& m_card;
    const QWidget& m_widget;
    QRect m_area;
    QFont m_titleFont;
    QRect m_picture;
    QRect m_title;
    QRect m_detail;
};

} // namespace snake::qt
