#pragma once

#include "core/flow/form.h"
#include "ui/console/widgets/menu.h"

#include <vector>

namespace snake::console {

class App;

/// Any flow::Form as the items of a list. Left and Right change a value; Enter types or picks one.
/// The items refer to `form`, which must stay where it is when it is brought up to date.
[[nodiscard]] std::vector<MenuItem> formItems(App& app, const flow::Form& form);

} // namespace snake::console
