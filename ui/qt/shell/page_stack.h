#pragma once

#include "core/flow/page.h"

#include <QPointer>
#include <QWidget>

#include <functional>
#include <vector>

class QVBoxLayout;

namespace snake::qt {

/// A view for each of the navigator's pages, with the latest on show. A view is made when its page
/// is opened and deleted when it is left, so none costs anything at launch.
class PageStack : public QWidget {
    Q_OBJECT

public:
    PageStack();

    /// Takes `view` over. `present` brings it up to date with `page`.
    void add(const flow::Page& page, QWidget* view, std::function<void()> present);
    void remove(const flow::Page& page);
    void showTop();

    [[nodiscard]] QWidget* top() const { return m_entries.back().view; }

private:
    struct Entry {
        const flow::Page* page = nullptr;
        QWidget* view = nullptr;
        std::function<void()> present;
        QPointer<QWidget> focus{}; ///< Where the player was when they went on from it.
    };

    void putAway(Entry& entry);

    std::vector<Entry> m_entries;
    QVBoxLayout* m_layout;
};

} // namespace snake::qt
