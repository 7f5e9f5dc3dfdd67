#pragma once

#include "core/model/map.h"
#include "core/text/text.h"
#include "ui/qt/shell/glyphs.h"

#include <QAbstractButton>

#include <variant>

namespace snake::qt {

/// A large button with a picture, a title and a line of detail.
class CardButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t {
        Tile,    ///< The picture above the words.
        Row,     ///< The picture beside them.
        MainRow, ///< The same, marked out as the thing to do next.
    };

    using Picture = std::variant<Glyph, Tiles>;

    CardButton(Shape shape, Picture picture, Text title, Text detail = {});

    /// It may hold a name of any length, so it is shortened to fit.
    void setDetail(Text detail);

    /// Shown in place of the detail.
    void setStars(int stars);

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
    [[nodiscard]] Places places() const;
    [[nodiscard]] bool isFilled() const { return m_shape == Shape::MainRow && isEnabled(); }
    void retranslate();
    void paintSurface(QPainter& painter) const;
    void paintPicture(QPainter& painter, const QRect& box);
    void paintWords(QPainter& painter, const Places& at) const;

    Shape m_shape;
    Picture m_picture;
    Text m_title;
    Text m_detail;
    std::optional<int> m_stars;
    QPixmap m_thumbnail;
};

} // namespace snake::qt
