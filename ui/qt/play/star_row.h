#pragma once

#include <QWidget>

namespace snake::qt {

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

} // namespace snake::qt
