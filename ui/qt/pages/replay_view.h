#pragma once

#include "core/flow/replay_page.h"
#include "ui/qt/play/game_page.h"

#include <memory>

namespace snake::qt {

/// Shows a flow::ReplayPage on a board, with its controls below.
class ReplayView : public GamePage {
    Q_OBJECT

public:
    explicit ReplayView(std::shared_ptr<flow::ReplayPage> page);
    ~ReplayView() override;

    void present() { controller().refresh(); }

private:
    std::shared_ptr<flow::ReplayPage> m_page;
    QWidget* m_footer;
};

} // namespace snake::qt
