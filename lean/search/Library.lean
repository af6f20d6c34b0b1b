import Listing

/-! Lists the declarations of a library for `m2 search`, one line of JSON for each. -/

open Lean Meta

def theoremsUsedBy (env : Environment) (info : ConstantInfo) : Array Name :=
  match info with
  | .thmInfo { value, .. } =>
    value.getUsedConstants.map writtenName |>.filter fun name => env.find? name matches some (.thmInfo _) && !name.isInternal
  | _ => #[]

def describe (env : Environment) (module : Name) (info : ConstantInfo) : IO String := do
  let type ← printType env info
  let record := json% {
    name: $(info.name), module: $module, isTheorem: $(info matches .thmInfo _), type: $type,
    constants: $(constantsOfType env info), uses: $(theoremsUsedBy env info) }
  return s!"@m2 {record.compress}\n"

def describeModule (env : Environment) (module : Name) (data : ModuleData) : IO String :=
  data.constants.foldlM (init := "") fun lines info => do
    if !isWritten env info.name || Linter.isDeprecated env info.name then return lines
    return lines ++ (← describe env module info)

unsafe def main (args : List String) : IO UInt32 :=
  listModules args.head!.toName describeModule
