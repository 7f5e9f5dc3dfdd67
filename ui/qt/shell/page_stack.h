#pragma once

#include <QPointer>
#include <QWidget>

#include <vector>

class QVBoxLayout;

namespace snake::qt {

/// The screens that the player has walked through, with the latest on show. A screen is made when
/// it is opened and deleted when it is left, so none costs anything at launch.
class PageStack : public QWidget {
    Q_OBJECT

public:
    PageStack();

    /// Takes `page` over. An earlier page of its class is closed, so the way back never loops.
    void open(QWidget* page);

    /// The first page always stays.
    void back();
    void backToFirst();

    template <typename PageClass>
    void closeAny()
    {
        closeWhere(PageClass::staticMetaObject);
        showTop();
    }

    template <typename PageClass>
    [[nodiscard]] PageClass* find() const
    {
        for (const Entry& entry : m_pages) {
            if (auto* page = qobject_cast<PageClass*>(entry.page)) {
                return page;
            }
        }
        return nullptr;
    }

    [[nodiscard]] QWidget* top() const { return m_pages.back().page; }

signals:
    /// Comes before the page is deleted, and before the one below it is shown.
    void closing(QWidget* page);
    void turned();

private:
    struct Entry {
        QWidget* page = nullptr;
        QPointer<QWidget> focus; ///< Where the player was when they went on from it.
    };

    void closeAt(std::size_t index);
    void closeWhere(const QMetaObject& pageClass);
    void showTop();

    std::vector<Entry> m_pages;
    QVBoxLayout* m_layout;
};

} // namespace snake::qt
