#pragma once

#include "core/session/guide.h"

#include <QAbstractButton>
#include <QImage>

namespace snake::qt {

/// Something to switch on and off: its picture, its name beside a box to tick, and its sentence.
class OptionCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit OptionCard(GuideFigure figure);

    /// Whether the name and the sentence are shown whole.
    [[nodiscard]] bool wordsFit() const;

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Places {
        QRect picture;
        QRect box;
        QRect name;
        QRect sentence;
    };

    [[nodiscard]] QFont nameFont() const;
    [[nodiscard]] int heightOfWords() const;
    [[nodiscard]] Places places() const;
    void paintPicture(QPainter& painter, const QRect& room);
    void paintBox(QPainter& painter, const QRectF& box) const;

    GuideFigure m_figure;
    QImage m_picture;
};

} // namespace snake::qt
