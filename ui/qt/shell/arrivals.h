#pragma once

class QMimeData;

namespace snake::flow {
class Navigator;
}

namespace snake::qt {

/// Whether something dragged over the window is a file or text. A link is neither.
[[nodiscard]] bool canTakeIn(const QMimeData& data);

/// Shows the map, pack or recording that was pasted or dropped, or says why it is none.
void takeIn(flow::Navigator& navigator, const QMimeData& data);

} // namespace snake::qt
