#pragma once

#include "core/screens/descriptions.h"

#include <QWidget>

namespace snake::qt {

/// Today's three medals, each over its score. Those still to be won are faint.
class PrizeRow : public QWidget {
    Q_OBJECT

public:
    PrizeRow();

    void present(const screens::Calendar& calendar);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<screens::Calendar::Prize> m_prizes;
};

/// The last weeks, with the medal of each day.
class CalendarView : public QWidget {
    Q_OBJECT

public:
    CalendarView();

    void present(const screens::Calendar& calendar);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    screens::Calendar m_calendar;
};

} // namespace snake::qt
