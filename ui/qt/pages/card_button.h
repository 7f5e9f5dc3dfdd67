#pragma once

#include "core/flow/descriptions.h"

#include <QAbstractButton>

namespace snake::qt {

/// A row of a menu as a large button, with a picture, a title and its detail.
class CardButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t {
        Tile,    ///< The picture above the words.
        Row,     ///< The picture beside them.
        MainRow, ///< The same, marked out as the thing to do next.
        TallRow, ///< The same, with the row's sentence on two lines.
        Figure,  ///< The words alone.
    };

    CardButton(Shape shape, const flow::Row& row);

    /// Sets the icon on a disc, in the colours of the theme's snake with this index.
    void setBadge(std::size_t snake) { m_badge = snake % kMaxSnakes; }

    /// Whether the title and the detail are shown whole.
    [[nodiscard]] bool wordsFit() const;
    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// It has gained the focus, or the pointer has come over it.
    void pointedAt();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void enterEvent(QEnterEvent* event) override;

private:
    struct Places {
        QRect picture;
        QRect title;
        QRect detail;
    };

    [[nodiscard]] QFont titleFont() const;
    [[nodiscard]] int detailHeight() const;
    [[nodiscard]] Places places() const;
    [[nodiscard]] bool isFilled() const { return m_shape == Shape::MainRow && isEnabled(); }
    void retranslate();
    void paintSurface(QPainter& painter) const;
    void paintPicture(QPainter& painter, const QRect& box);
    void paintWords(QPainter& painter, const Places& at) const;

    Shape m_shape;
    Icon m_icon;
    decltype(flow::Row::picture) m_picture;
    std::optional<int> m_level;
    Text m_title;
    Text m_detail;
    std::optional<int> m_stars;
    Text m_besideStars;
    std::optional<std::size_t> m_badge;
    QPixmap m_thumbnail;
};

} // namespace snake::qt
