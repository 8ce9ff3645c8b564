"""Every command, in tours that each leave the project as they found it, so that they can be repeated.

props.py helps those that cannot do that alone, and gives the ID.
"""

GOBLIN, PREFAB, MAIN = "Assets/Materials/Goblin.mat", "Assets/Prefabs/Goblin.prefab", "Assets/Scenes/Main.unity"

# Their work does not grow with the project.
SIMPLE = """
status
ping
jobs
console
list --names
docs Rigidbody.mass
health-check
get-status
log hello
scene info
profiler status
view layout
view tool move
view repaint
view window Game
view camera 0 10 -10
view deselect
start-compiler
"""

READS = f"""
check
exec Application.unityVersion
assemblies
describe-type Player
find-method Damage
menu --list refresh
get-console-logs --limit 10
scene list
hierarchy --depth 1
object find --component Camera
object get Player
component list Player
component get Player Transform
view select Player
view focus Player
prefab info {PREFAB}
prefab hierarchy {PREFAB}
manage-prefabs --action get-info --prefab-path {PREFAB}
material get {GOBLIN}
shader list
shader describe Standard
package list
asset info {GOBLIN}
asset dump {PREFAB}
asset dependencies {MAIN} --recursive
asset trace {MAIN} {GOBLIN}
asset import-settings Assets/Textures/Checker.png
resolve-guids 55baaa1b114e4da89d972a53c52c4795
get-asset-info --asset {GOBLIN}
get-dependencies --asset {MAIN}
trace-path --from {MAIN} --to {GOBLIN}
dump-asset --asset {PREFAB}
"""

EDITS = f"""
object create Crate --primitive cube
object move Crate --position 1,2,3
object duplicate Crate --name Box
object parent Box Crate
object rename Crate/Box Lid
object deactivate Crate/Lid
object activate Crate/Lid
component add Crate Enemy
component set Crate Enemy strength 3
component listen Crate bit Canvas.SetActive --argument false
component remove Crate Enemy
object destroy Crate
ui create button Start --parent Canvas
ui rect Canvas/Start --size 120,40
ui anchor Canvas/Start top-right
object destroy Canvas/Start
prefab instantiate {PREFAB} --name Guard
prefab revert Guard
object destroy Guard
scene save Main
scene open Menu --additive
scene close Menu
"""

# These scan or write the asset database.
ASSETS = f"""
asset search goblin
search-assets --query goblin
asset references {GOBLIN}
find-references --asset {GOBLIN}
asset unused
find-unused-assets
asset validate Assets/Materials
asset create EnemyKind Assets/Tour/Slime.asset
asset set Assets/Tour/Slime.asset speed 2.5
asset get Assets/Tour/Slime.asset
asset copy Assets/Tour/Slime.asset Assets/Tour/Ooze.asset
asset move Assets/Tour/Ooze.asset Assets/Tour/Blob.asset
material create Assets/Tour/Lava.mat
material set Assets/Tour/Lava.mat _Color '#ff2200'
material shader Assets/Tour/Lava.mat Unlit/Color
scene new Assets/Tour/Arena.unity --additive --empty
object create Post --scene Arena
prefab create Post Assets/Tour/Post.prefab
component add Post Enemy
prefab apply Post
scene close Arena --dirty discard
asset reserialize Assets/Tour
asset delete Assets/Tour --force
"""

# These go through the gate, or wait for the game.
RUNS = """
compile
refresh
shader check
test
run-tests --mode EditMode
verify --skip player
profiler enable
play
behaviours
wait-for --frames 1
input key W
input move 10 10
input click --object Cheer
input scroll 1
input sequence "down W" "up W"
screenshot
record --seconds 0.1
pause
step
resume
profiler hierarchy
stop
profiler disable
profiler clear
scenario Scenarios/walk.toml
"""

# These recompile the project or the player.
REBUILDS = """
package remove com.unity.modules.audio
package add com.unity.modules.audio
build --overwrite
package embed com.unity.ugui
"""

SET_UP = """
projects
doctor
rules
init --dry-run
update --dry-run
uninstall --dry-run
install-skill
uninstall-skill
launch
"""

TOURS = {
    "simple": SIMPLE,
    "reads": READS,
    "scene edits": EDITS,
    "assets": ASSETS,
    "gate and game": RUNS,
    "rebuilds": REBUILDS,
    "selftest, one case": "selftest view.tool",
    "set-up": SET_UP,
    "jobs": "wait ID\ncancel ID",
    "clearing": "clear-console",
    "quitting": "quit-editor",
}

# Every tour goes through these, or has a row for them.
DOOR_COMMANDS = {"batch", "mcp", "hook"}
