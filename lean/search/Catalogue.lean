import Listing
import M2.Export

/-! Describes the declarations of a library for `m2 ingest`, one line of JSON for each module. -/

open Lean Meta

def moduleOf (env : Environment) (name : Name) : Name :=
  -- `header.moduleNames` would build its array anew for each call.
  ((env.getModuleIdxFor? name).bind (env.header.modules[·.toNat]?)).map (·.module) |>.getD .anonymous

def kindOf (env : Environment) (info : ConstantInfo) : String :=
  if env.isProjectionFn info.name then "field" else
  if isInstanceCore env info.name then "instance" else
  match info with
  | .thmInfo _ => "theorem"
  | .defnInfo _ => "def"
  | .axiomInfo _ => "axiom"
  | .opaqueInfo _ => "opaque"
  | .inductInfo _ => if isClass env info.name then "class" else if isStructure env info.name then "structure" else "inductive"
  | .ctorInfo _ => "constructor"
  | _ => "primitive"

def namedBy (info : ConstantInfo) : Array Name :=
  match info with
  | .thmInfo { value, .. } | .defnInfo { value, .. } | .opaqueInfo { value, .. } => value.getUsedConstants
  | .inductInfo { ctors, .. } => ctors.toArray
  | _ => #[]

/-- What its value uses. A private lemma or a helper of the same module stands for what that uses. -/
def usedBy (env : Environment) (module : Name) (info : ConstantInfo) : Array Name := Id.run do
  let mut (waiting, found) := (namedBy info, #[])
  let mut seen : Std.HashSet Name := {info.name}
  while !waiting.isEmpty do
    let name := writtenName waiting.back!
    waiting := waiting.pop
    if seen.contains name then continue
    seen := seen.insert name
    if isWritten env name then found := found.push name
    else if moduleOf env name == module then waiting := waiting ++ ((env.find? name).map namedBy).getD #[]
  return found.reverse

def describe (env : Environment) (roots : List Name) (module : Name) (line : Option Nat) (info : ConstantInfo) : IO Json := do
  let (uses, usesOutside) := (usedBy env module info).partition fun name => roots.any (·.isPrefixOf (moduleOf env name))
  let isProof ← if info matches .thmInfo _ then pure true else try runMeta env (isProp info.type) catch _ => pure false
  let doc ← try findDocString? env info.name catch _ => pure none
  let type ← printType env info
  let deprecated := (Linter.deprecatedAttr.getParam? env info.name).map fun note =>
    json% { newName: $(note.newName?), since: $(note.since?) }
  return json% {
    name: $(info.name), kind: $(kindOf env info), isProof: $isProof, line: $line, doc: $doc, type: $type,
    constants: $(constantsOfType env info), uses: $uses, usesOutside: $usesOutside, deprecated: $deprecated }

/-- Each as an axiom of its type, in this order. It is the export that a build hashes. -/
def exportTypes (infos : Array ConstantInfo) : IO String := do
  let buffer ← IO.mkRef {}
  let action : M2.Export.M Unit := do
    for info in infos do M2.Export.declare "axiom" info.toConstantVal [("isUnsafe", false)]
    M2.Export.flush
  (action.run { find := fun _ => none, out := .ofBuffer buffer }).run' {}
  return String.fromUTF8! (← buffer.get).data

def describeModule (roots : List Name) (env : Environment) (module : Name) (data : ModuleData) : IO String := do
  -- Two modules may each prove one generated lemma.
  let own := data.constants.filter fun info => isWritten env info.name && moduleOf env info.name == module
  let placed ← own.mapM fun info => do
    return ((← runMeta env (findDeclarationRanges? info.name)).map (·.selectionRange.pos.line), info)
  let placed := placed.qsort fun (a, first) (b, second) =>
    if a == b then Name.lt first.name second.name else a.getD 0 < b.getD 0
  let declarations ← placed.mapM fun (line, info) => describe env roots module line info
  let types ← exportTypes (placed.map (·.2))
  return s!"@m2 {(json% { module: $module, declarations: $declarations, types: $types }).compress}\n"

/-- The arguments are the root to list, and then all roots of the library. -/
unsafe def main (args : List String) : IO UInt32 :=
  listModules args.head!.toName (describeModule (args.tail.map String.toName))
