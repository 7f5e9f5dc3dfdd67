#pragma once

#include "core/text/text.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace snake::qt {

/// Holds what comes and goes beside the canvas. It asks for the height that `content` needs, and
/// scrolls if it gets less. Whatever appears in it is brought into sight.
[[nodiscard]] QWidget* makeMessageArea(QLayout* content);

/// A card beside the map that tells of something without stopping the work.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    enum class Offer : std::uint8_t { Nothing, Reload };

    explicit NoticeBar(QWidget* parent = nullptr);

    /// An empty notice hides the bar.
    void tell(const Text& notice, Offer offer = Offer::Nothing);

    /// Hides the bar if this is what it shows.
    void withdraw(const Text& notice);

signals:
    void reloadRequested();

private:
    Text m_notice;
    QLabel* m_label;
    QPushButton* m_reload;
};

} // namespace snake::qt
