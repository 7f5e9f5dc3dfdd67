#pragma once

#include "core/screens/hud/display.h"

#include <QWidget>

#include <vector>

namespace snake::qt {

/// The keys and what they do, at the foot of the room that is left. A line that stands for an
/// action can be clicked. In a low window it leaves out whole lines, those last, and never cuts
/// one.
class KeyHintList : public QWidget {
    Q_OBJECT
public:
    explicit KeyHintList(QWidget* parent = nullptr);

    /// Costs nothing if the hints are as they were.
    void setHints(std::vector<KeyHint> hints);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void actionChosen(snake::Action action);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();
    void placeLines();

    std::vector<KeyHint> m_hints;
    std::vector<QWidget*> m_lines;
    int m_pitch = 1;
};

} // namespace snake::qt
