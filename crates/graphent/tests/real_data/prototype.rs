use graphent::data::Reader;
use graphent::learn::Trainer;
use graphent::prototype::{Learner, Matcher, match_graphs};
use graphent::{Collection, Graph};

use crate::data_path;

const LANDMARKS: u32 = 30;

fn with_coordinates(path: &str) -> Collection {
    Reader::new().node_attributes(true).read(data_path(path)).unwrap()
}

/// A frame of the CMU house, renumbered in its own way, and the node of each landmark.
fn house(frame: u32) -> (Graph, Vec<u32>) {
    let collection = with_coordinates(&format!("data/iam/CMU-house/house.seq{frame}.gxl"));
    let mut nodes: Vec<u32> = (0..LANDMARKS).collect();
    nodes.sort_by_key(|&node| (node + 1) * (frame + 2) * (node + frame + 7) * 7919 % 1009);
    (collection.graphs().next().unwrap().renumbered(&nodes).unwrap(), nodes)
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn every_landmark_of_the_house_is_found_from_structure() {
    for step in [10, 1] {
        let frames: Vec<_> = (0..111).step_by(step).map(house).collect();
        let prototype = Learner::new().fit(frames.iter().map(|frame| &frame.0)).unwrap();
        let landmarks = |frame: usize| -> Vec<u32> {
            let map = prototype.placements()[frame].map();
            frames[frame].1.iter().map(|&node| map[node as usize].unwrap()).collect()
        };
        (1..frames.len()).for_each(|frame| assert_eq!(landmarks(frame), landmarks(0)));
    }
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn pairs_of_house_frames_match_as_well_as_by_reweighted_random_walks() {
    for (gap, floor) in [(10, 1.0), (50, 0.73), (90, 0.39)] {
        let mut right = 0;
        for first in (0..20).map(|pair| pair * (110 - gap) / 19) {
            let ((a, in_a), (b, in_b)) = (house(first), house(first + gap));
            let matching = match_graphs(&a, &b).unwrap();
            let found = in_a.iter().map(|&node| matching.map()[node as usize]);
            right += found.zip(in_b).filter(|&(found, node)| found == Some(node)).count();
        }
        let accuracy = right as f64 / f64::from(20 * LANDMARKS);
        println!("gap {gap}: {accuracy:.3}");
        assert!(accuracy >= floor, "gap {gap}: {accuracy}");
    }
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn distorted_letters_are_read() {
    let [train, test] =
        ["train", "test"].map(|part| with_coordinates(&format!("data/iam/Letter-HIGH/{part}.cxl")));
    let evaluation = Trainer::prototypes(Learner::new().node_attributes(true))
        .evaluate(train.graphs(), train.classes().unwrap(), test.graphs(), test.classes().unwrap())
        .unwrap();
    assert!(evaluation.accuracy() >= 0.93, "{}", evaluation.accuracy());
}

/// One split and less effort than the default, so that a debug build is quick.
#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn four_objects_are_told_apart_by_their_corners() {
    let objects = ["4", "8", "13", "16"];
    let coil = with_coordinates("data/tu/COIL20-DEL").select_classes(&objects).unwrap();
    let learner = Learner::new().components(3).node_attributes(true).restarts(1).effort(0.01);
    let classes = coil.classes().unwrap();
    let views = |held_out: bool| -> (Vec<&Graph>, Vec<&str>) {
        let all = coil.graphs().zip(classes.iter().copied()).enumerate();
        all.filter(|(index, _)| (index % 8 == 0) == held_out).map(|(_, view)| view).unzip()
    };
    let (train, test) = (views(false), views(true));
    let evaluation =
        Trainer::prototypes(learner).evaluate(train.0, train.1, test.0, test.1).unwrap();
    assert!(evaluation.accuracy() >= 0.97, "{}", evaluation.accuracy());
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn edit_distances_of_small_molecules_are_exact_and_proved() {
    let path = |name| data_path(&format!("data/edit/AIDS700/{name}"));
    let [train, test] = ["train.zip", "test.zip"]
        .map(|name| Reader::new().node_labels(true).read(path(name)).unwrap());
    let found = Matcher::new().node_labels(true).distances_between(&test, &train).unwrap();
    let exact = std::fs::read_to_string(path("exact.csv")).unwrap();
    // The file has a row for each test graph, and a matrix is stored by columns.
    let exact: Vec<f64> =
        exact.lines().flat_map(|row| row.split(',')).map(|cell| cell.parse().unwrap()).collect();
    assert!(found.costs().transpose().as_slice() == exact);
    assert!(
        found.lower_bounds().transpose().iter().zip(&exact).all(|(bound, exact)| bound <= exact)
    );
    assert!(found.exact_count() * 100 >= exact.len() * 99, "{}", found.exact_count());
}
