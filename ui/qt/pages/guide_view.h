#pragma once

#include "core/screens/page.h"
#include "ui/qt/common/page.h"

#include <memory>

namespace snake::qt {

/// Draws a screens::Guide: the welcome, or "How to play".
class GuideView : public Page {
    Q_OBJECT

public:
    explicit GuideView(std::shared_ptr<screens::GuidePage> page) : m_page(std::move(page)) {}

    void present();

signals:
    /// From the welcome.
    void playRequested();

private:
    std::shared_ptr<screens::GuidePage> m_page;
};

} // namespace snake::qt
