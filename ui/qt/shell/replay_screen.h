#pragma once

#include "core/session/replay_session.h"

#include <QWidget>

class QHBoxLayout;

namespace snake::qt {

class GamePage;

/// A recording being watched, with its controls below the board.
class ReplayScreen : public QWidget {
    Q_OBJECT

public:
    explicit ReplayScreen(Recording recording);
    ~ReplayScreen() override;

    [[nodiscard]] const ReplaySession& session() const { return m_session; }

    /// Adds a button for something to do with the recording, such as to race it.
    void addOffer(const Text& caption, const std::function<void()>& accept);

signals:
    void backRequested();
    void muteToggled();

private:
    ReplaySession m_session;
    GamePage* m_page;
    QHBoxLayout* m_offers;
};

} // namespace snake::qt
