#pragma once

#include "core/screens/page.h"
#include "core/text/text.h"

#include <QFrame>
#include <QPointer>
#include <QWidget>

#include <deque>
#include <functional>
#include <vector>

class QLabel;
class QVBoxLayout;

// What the main window holds: the pages, and the notices above them.

namespace snake::qt {

class GamePage;

/// A view for each of the navigator's pages, with the latest on show. A view is made when its page
/// is opened and deleted when it is left, so none costs anything at launch.
class PageStack : public QWidget {
    Q_OBJECT

public:
    PageStack();

    /// Takes `view` over. `present` brings it up to date with `page`.
    void add(const screens::Page& page, QWidget* view, std::function<void()> present);
    void remove(const screens::Page& page);
    void showTop();

    [[nodiscard]] QWidget* top() const { return m_entries.back().view; }

signals:
    /// Another page has come to the top.
    void turned();

private:
    struct Entry {
        const screens::Page* page = nullptr;
        QWidget* view = nullptr;
        std::function<void()> present;
        QPointer<QWidget> focus{}; ///< Where the player was when they went on from it.
    };

    void putAway(Entry& entry);

    std::vector<Entry> m_entries;
    QVBoxLayout* m_layout;
};

/// A strip above the page that tells the player one thing at a time, until they dismiss it or go to
/// another page. A game shows the notice in its panel instead, so that its board keeps its size.
class NoticeQueue : public QFrame {
    Q_OBJECT

public:
    NoticeQueue();

    /// Call it once, before anything is posted.
    void follow(const PageStack& pages);

    void post(const Text& notice);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void noteSeen() { m_isSeen = true; }
    void dropSeen();
    void showFirst();

    std::deque<Text> m_notices;
    QLabel* m_label;
    QPointer<GamePage> m_game; ///< The page on top, if it is one.
    bool m_isSeen = false;
};

} // namespace snake::qt
