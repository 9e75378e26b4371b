//! From a table of molecules to answers.

use crate::desk::Desk;

/// Chains of carbon that end in oxygen or chlorine, with one measurement missing.
fn assay() -> Desk {
    let (desk, mut table) = (Desk::new(), "name,smiles,kind,length\nblank,CN,,\n".to_owned());
    for (length, (kind, end)) in
        (2..15).filter(|&n| n != 6).flat_map(|n| [(n, ("alcohol", "O")), (n, ("chloride", "Cl"))])
    {
        table += &format!("{kind}{length},{}{end},{kind},{length}\n", "C".repeat(length));
    }
    desk.write("assay.csv", &table);
    desk.write("new.smi", "CCCCCCO hexanol\nCCCCCCCBr bromide\n");
    desk
}

#[test]
fn classes_come_with_probabilities_and_reasons() {
    let desk = assay();
    let (_, notes) = desk.run("train assay.csv --class-column kind -o model.json", 0);
    assert!(notes.contains("left out 1 of 25 graphs that have no class"), "{notes}");
    let first = &desk.json("predict model.json new.smi")["graphs"][0];
    assert!(
        first["class"] == "alcohol" && first["probabilities"]["alcohol"].as_f64() > Some(0.6),
        "{first}"
    );
    let (_, notes) = desk.run("predict model.json new.smi -o ranked.csv", 0);
    assert!(
        notes.contains("1 graph has node labels unseen in training") && notes.contains("Br"),
        "{notes}"
    );
    assert!(
        desk.read("ranked.csv").starts_with("name,class,probability_alcohol,probability_chloride")
    );

    let why = &desk.json("explain model.json new.smi --plot why.svg")["graphs"][0];
    let contribution = |node: usize| why["nodes"][node]["contribution"].as_f64();
    assert!((0..5).all(|carbon| contribution(6) > contribution(carbon)), "{why}");
    assert!(why["similar"][0]["name"].as_str().unwrap().starts_with("alcohol"), "{why}");
    assert!(desk.read("why.svg").contains("hexanol"));
    assert!(desk.text("explain model.json new.smi").contains("similar to alcohol"));
    desk.assert_fails("explain model.json new.smi --class ether", 1, "no class \"ether\"");
}

#[test]
fn numbers_come_with_intervals() {
    let desk = assay();
    let scores = desk.json("evaluate assay.csv --value-column length --folds 4");
    assert!(scores["rmse"].as_f64() < Some(0.5) && scores["r2"].as_f64() > Some(0.95), "{scores}");
    desk.text("train assay.csv --value-column length -o model.json");
    let first = &desk.json("predict model.json new.smi")["graphs"][0];
    let [low, value, high] = [&first["interval"][0], &first["value"], &first["interval"][1]]
        .map(|x| x.as_f64().unwrap());
    assert!(low < value && value < high && (value - 6.0).abs() < 1.0, "{first}");
    desk.assert_fails("explain model.json new.smi --class 6", 2, "predicts numbers");
    desk.assert_fails(
        "train assay.csv --value-column length --method full -o other.json",
        2,
        "other than auto",
    );
    let (_, notes) = desk.run("evaluate assay.csv --class-column length --folds 2", 0);
    assert!(notes.contains("--value-column"), "{notes}");
}

#[test]
fn the_released_method_keeps_its_table_and_gains_probabilities() {
    let desk = Desk::with_classes();
    desk.text("train lattice hubs -o model.json");
    desk.text("predict model.json hubs -o plain.csv");
    desk.text("predict model.json hubs --probabilities -o wide.csv");
    let columns = |file| desk.read(file).lines().next().unwrap().split(',').count();
    assert_eq!((columns("plain.csv"), columns("wide.csv")), (2, 4));
    let first = &desk.json("predict model.json hubs")["graphs"][0];
    assert!(
        first["probabilities"][first["class"].as_str().unwrap()].as_f64() > Some(0.5),
        "{first}"
    );
}
