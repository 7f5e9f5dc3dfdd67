#pragma once

#include "core/session/display.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace snake::qt {

/// One figure of the panel: its name, its value, and a bar or a snake if it has one.
class PanelRowView : public QWidget {
public:
    enum class Prominence : std::uint8_t { Usual, Lead };

    explicit PanelRowView(Prominence prominence, QWidget* parent = nullptr);

    /// Costs nothing if the row is as it was.
    void setRow(const PanelRow& row);

private:
    void showRow();

    PanelRow m_row;
    QLabel* m_snake;
    QLabel* m_label;
    QLabel* m_value;
    QProgressBar* m_meter;
    QPalette::ColorRole m_usualInk;
};

} // namespace snake::qt
