#pragma once

#include "core/text/text.h"

#include <QFrame>

#include <deque>

class QLabel;

namespace snake::qt {

/// A strip above the page that tells the player one thing at a time, without stopping play.
class NoticeQueue : public QFrame {
    Q_OBJECT

public:
    NoticeQueue();

    void post(const Text& notice);

private:
    void showFirst();

    std::deque<Text> m_notices;
    QLabel* m_label;
};

} // namespace snake::qt
